import Expenses
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// A statement is read rightly or asked about.
struct StatementProofTests {
    let store: Store

    init() throws { store = try Store.inMemory() }

    @Test(arguments: [
        ("Date,Text,Move,Sum\n@,A,-1.00,99.00\n@,B,-2.00,97.00\n@,C,-4.00,93.00", ["A 1.00", "B 2.00", "C 4.00"]),
        (
            "Date,Name,Amount,Fee,Balance\n@,A,-1.00,0,99.00\n@,B,-2.00,0.50,96.50\n@,C,0.00,3.00,93.50",
            ["A 1.00", "B 2.50", "C 3.00"]
        ),
        ("Date,Name,Amount\n@,A,-1.00\n@,B,-2.00\n@,Total,-3.00", ["A 1.00", "B 2.00"]),
        ("Date,Name,Amount\n@,A,-1.00\n@,B,-2.00\n@,TotalEnergies,-3.00", ["A 1.00", "B 2.00", "TotalEnergies 3.00"]),
        ("Date,Text,Credit,Debit\n@,A,1.00,\nDate,Card,Text,Credit,Debit\n@,12,B,,2.00", ["A -1.00", "B 2.00"]),
        ("Date,Name,Amount,Status\n@,A,-1.00,Pending\n@,B,2.00,Booked", ["B -2.00"]),
        ("Date,Name,Text,Counterparty name,Amount\n@,Holder,Fee,,-1.00", ["Fee 1.00"]),
        (
            "@,A,-1.00,0.00,99.00\n@,B,-2.00,0.00,97.00\n@,C,-2.00,0.50,94.50\n@,D,-1.00,0.00,93.50",
            ["A 1.00", "B 2.00", "C 2.50", "D 1.00"]
        ),
        (
            "Holder,Own name\nDate,Name,Party,Amount\n@,Own name,Inn,-1.00\n@,Own name,Spa,-2.00",
            ["Inn 1.00", "Spa 2.00"]
        ),
        ("Date,Name,Amount,StateType\n@,A,-1.00,BOOKED\n@,B,-2.00,REVERSED", ["A 1.00"]),
        ("Date,Name,Amount\n@,Automatic payment Gas,1.00\n@,B,2.00", ["Automatic payment Gas 1.00", "B 2.00"]),
        ("Date,Name,Amount\n@,A,-1.00\n@,B,-2.00\n@,Total Wine,-3.00", ["A 1.00", "B 2.00", "Total Wine 3.00"]),
        (
            "Date,Name,Amount\n@,A,-1.00\n@,B,-2.00\n@,Total March,-3.00\n@,C,-4.00\n@,D,-1.00\n@,Total,-5.00",
            ["A 1.00", "B 2.00", "C 4.00", "D 1.00"]
        ),
        (
            "Date,Name,Amount,Fee,Balance\n@,A,-9.00,-1.00,90.00\n@,B,9.00,1.00,100.00\n@,C,,-5.00,95.00\n@,D,-1.00,-1.00,93.00",
            ["A 10.00", "B -10.00", "C 5.00", "D 2.00"]
        ),
        (
            "Date,Name,Amount,Fee,Currency,Balance\n@,A,-1.00,0,EUR,9.00\n@,B,-1.00,0,USD,50.00\n@,C,-2.00,1.00,EUR,6.00",
            ["A 1.00", "B 1.00", "C 3.00"]
        ),
        (
            "Date,Name,Amount,Balance\n@,A,1.00,11.00\n@,B,2.00,13.00\n@,Payment thank you,9.00,4.00\n@,C,3.00,7.00",
            ["A 1.00", "B 2.00", "C 3.00", "Payment thank you -9.00"]
        ),
        ("Deposits\nDate,Name,Amount\n@,A,1.00\nWithdrawals\nDate,Name,Amount\n@,B,2.00", ["A -1.00", "B 2.00"]),
        ("Pending\nDate,Name,Amount\n@,A,-1.00\nPosted\nDate,Name,Amount\n@,B,-2.00", ["B 2.00"]),
        ("Date,Name,Amount\n@,A,-1.00\nDaily balance\nDate,Amount\n@,99.00", ["A 1.00"]),
        (
            "Account 1111111 EUR\nDate,Name,Amount\n@,A,-1\nAccount 2222222 JPY\nDate,Name,Amount\n@,B,-2",
            ["A 1.00", "B 2"]
        ),
        ("Date,Name,Method,Amount\n@,A,Credit,1.00\n@,B,Debit,2.00\n@,E,Credit,3.00", ["A 1.00", "B 2.00", "E 3.00"]),
        (
            "<table><tr><td>Date<td>Name<td>Debit<td>Credit<tr><td rowspan=2>@<td>A<td>1.00<td><tr><td>B<td><td>2.00</table>",
            ["A 1.00", "B -2.00"]
        ),
        ("!Type:Bank\nD@\nT-1.00\nPShop\nMOne\nFor two\nPaid by card\nSent\nT5\n^", ["Shop 1.00"]),
        ("Date,Name,Amount,Pending\n@,A,-1.00,false\n@,B,-2.00,true", ["A 1.00"]),
        ("Date,Name,Amount,Status,Balance\n@,A,-1.00,Zu,9.00\n@,B,-2.00,Quax,7.00", ["A 1.00", "B 2.00"]),
        ("Date,Name,Amount,Amount held\n@,A,-1.00,\n@,B,,-9.00\n@,C,2.00,", ["A 1.00", "C -2.00"]),
        ("Date,Name,Amount EUR,Amount XPF\n@,A,-1.00,-119\n@,B,-2.00,-239", ["A 1.00", "B 2.00"]),
        (
            "Date,Counterparty account,Text,Cardholder name,Amount\n@,BE11111111,A,Me,-1.00\n@,BE22222222,B,You,-2.00",
            ["A 1.00", "B 2.00"]
        ),
        (
            "Date,Name,Money in,Money out,Fee,Balance\n@,A,9.00,,,9.00\n@,B,,-2.00,,7.00\n@,C,,,-1.00,6.00",
            ["A -9.00", "B 2.00", "C 1.00"]
        ),
        ("Date,Name,Amount\n@,Startsaldo,9.00\n@,A,-1.00\n@,Sluttsaldo,8.00", ["A 1.00"]),
        (
            "Zu,Qua,Blip,Wo,Rest\n@,10,,A,90\n@,,50,B,140\n@,20,,C,120\n@,,0,D,120",
            ["A 10.00", "B -50.00", "C 20.00", "D 0.00"]
        ),
        (
            "Date,Name,Type,Amount\n@,A,Purchase,4.00\n@,B,Payment,-3.00\n@,E,Adjustment,-1.00",
            ["A 4.00", "B -3.00", "E -1.00"]
        ),
        (
            "Zu,Date,Name,Amount,Balance\n2026-03-13,@,A,-1.00,9.00\n2026-03-14,@,B,-2.00,7.00\n,@,C,-4.00,Quax",
            ["A 1.00", "B 2.00"]
        ),
        ("Zu,Qua,Blip\n@,A,-1.00\n@,B,-2.00\nZu,Wo,Qua,Blip\n@,7,E,-4.00", ["A 1.00", "B 2.00", "E 4.00"]),
        ("From,Account,Balance\n2026-03-01,1234567,9.00\nDate,Name,Amount\n@,A,-1.00", ["A 1.00"]),
        ("Date,Name,Number,Amount\n@,A,71,-1.00\n@,B,72,-2.00\n@,Quax,,-3.00", ["A 1.00", "B 2.00"]),
        ("Date,Name,Amount,Memo\n@,A,-1.00,yes", ["A 1.00"]),
        ("Date,Name,Gross,Fee,Balance\n@,A,5.00,-1.00,4.00\n@,B,7.00,-1.00,10.00", ["A -4.00", "B -6.00"]),
        ("@,Card payment,Inn,-1.00\n@,Faster payment,Spa,-2.00", ["Inn 1.00", "Spa 2.00"]),
        (
            "Date,Name,Amount\n@,Return ticket,1.00\n@,Refund: shoes,2.00",
            ["Refund: shoes -2.00", "Return ticket 1.00"]
        ),
        ("Date,Name,Amount,Paid from,Note\n@,A,-1.00,Card,x\n@,B,-2.00,Balance,y", ["A 1.00", "B 2.00"]),
        (
            "Date,Name,Amount,Balance\n@,Opening balance,,10.00\n@,A,5.00,15.00\n@,B,2.00,13.00\n@,C,1.00,12.00",
            ["A -5.00", "B 2.00", "C 1.00"]
        ),
        (
            "Opening balance,10.00\nClosing balance,6.40\nDate,Name,Amount 1,Amount 2\n@,A,-1.00,-1.20\n@,B,-2.00,-2.40",
            ["A 1.20", "B 2.40"]
        ),
    ])
    func whatTheFileProvesNeedsNoQuestion(text: String, expected: [String]) throws {
        try store.importing(dated(text))
        #expect(try store.namesAndAmounts() == expected)
    }

    @Test(arguments: [
        ("Date,Name,Amount,Way\n@,A,1.00,U\n@,B,2.00,V", "out-label", "u", ["A 1.00", "B -2.00"]),
        ("Date,Name,Amount,Status\n@,A,-1.00,Paid\n@,B,-2.00,Not paid", "skip-status", "Not paid", ["A 1.00"]),
        ("@,A,1.00,1.00\n@,B,2.00,2.00\n@,E,90.00,30.00", "amount-column", "4", ["A 1.00", "B 2.00", "E 30.00"]),
        ("Date,Name,Amount,Zu\n@,A,-1.00,Booked\n@,B,-2.00,Not booked", "skip-status", "Not booked", ["A 1.00"]),
        ("Date,Name,Amount 1,Amount 2\n@,A,-1.00,-1.20\n@,B,-2.00,-2.40", "amount-column", "4", ["A 1.20", "B 2.40"]),
        (
            "Date,Name,Type,Amount\n@,A,Debit,1.00\n@,B,Credit,2.00\n@,E,Fee,3.00\n@,F,Interest,4.00", "out-label",
            "Debit,Fee",
            ["A 1.00", "B -2.00", "E 3.00", "F -4.00"]
        ),
        (
            "Date,Name,Amount,Balance\n@,A,5.00,5.00\n@,Interest,1.00,6.00", "spent", "negative",
            ["A -5.00", "Interest -1.00"]
        ),
        (
            "Date,Name,Amount,Balance\n@,Zu,5.00,15.00\n@,Zu,6.00,21.00\n@,Zu,7.00,28.00", "spent", "negative",
            ["Zu -5.00", "Zu -6.00", "Zu -7.00"]
        ),
        ("Date,Name,Amount,Currency\n@,A,-1.00,Kronor", "currency", "SEK", ["A 1.00"]),
        ("Date,Name,Amount\n@,A,1.00\n@,B,2.00\n@,C,-3.00", "spent", "positive", ["A 1.00", "B 2.00", "C -3.00"]),
        (
            "Date,Name,Amount\n26/03/14,A,-1\n26/03/17,B,-2\n26/03/21,C,-3", "date-order", "ymd",
            ["A 1.00", "B 2.00", "C 3.00"]
        ),
    ])
    func whatItLeavesOpenIsAskedOnce(text: String, option: String, answer: String, expected: [String]) throws {
        #expect(refusal { try store.importing(dated(text)) }?.message.options.contains(option) == true)
        try store.importing(dated(text), [option: answer])
        #expect(try store.namesAndAmounts() == expected)
        #expect(try store.importing(dated(text)).added == 0)
    }

    @Test func anAnswerHoldsForOneLabelAloneButNotForANewOne() throws {
        let header = "Date,Name,Amount,Way\n"
        #expect(refusal { try store.importing(dated(header + "@,A,1.00,U\n@,B,2.00,V"), ["out-label": "X"]) } != nil)
        try store.importing(dated(header + "@,A,1.00,U\n@,B,2.00,V"), ["out-label": "U"])
        try store.importing(dated(header + "@,C,3.00,V"))
        #expect(try store.namesAndAmounts() == ["A 1.00", "B -2.00", "C -3.00"])
        let question = refusal { try store.importing(dated(header + "@,D,4.00,W")) }
        #expect(question?.message.options.contains("out-label") == true)
    }

    @Test func theSequenceOfTheDatesShowsTheirOrder() throws {
        let rows = ["10/01", "11/01", "12/01", "01/02", "03/02", "04/02"].map { "\n\($0)/2026,A,-1.00" }
        let report = try store.importing("Date,Name,Amount" + rows.joined())
        #expect(report.choices.first { $0.option == "date-order" }?.value == "dmy")
    }

    @Test(arguments: [
        ("Date,Name,Amount,Balance\n@,A,-1.00,9.00\n@,B,-2.00,7.00", "running balance"),
        (
            "Date,Name,Amount\n@,Opening balance,9.00\n@,A,-1.00\n@,B,-2.00\n@,Closing balance,6.00",
            "opening and closing"
        ),
        ("Date,Name,Amount\n@,A,-1.00\n@,B,-2.00\n,Total,-3.00", "total"),
    ])
    func thePreviewSaysWhatProvesIt(text: String, proof: String) throws {
        let proves = { (note: Message) in note.description.contains(proof) && note.description.contains("prove") }
        #expect(try store.importing(dated(text)).notes.contains(where: proves))
        #expect(try !store.importing(dated(text.replacing("-2.00", with: "-2.50"))).notes.contains(where: proves))
    }

    @Test func aRisingBalanceThatIsTakenAsADebtIsSaidToBe() throws {
        let report = try store.importing(dated("Date,Name,Amount,Balance\n@,A,1.00,11.00\n@,B,2.00,13.00"))
        #expect(try store.namesAndAmounts() == ["A 1.00", "B 2.00"])
        #expect(report.notes.contains { $0.description.contains("taken as a debt") })
    }

    @Test func aConversionIsATransfer() throws {
        try store.importing(dated("Date,Type,Name,Amount\n@,Exchange,To EUR,-5.00\n@,Card,Corn Exchange,-2.00"))
        let expenses = try ExpensesModel(store: store, context: .fixed()).expenses(matching: ExpenseFilter())
        #expect(expenses.filter { $0.kind == .transfer }.map(\.name) == ["To EUR"])
    }

    @Test func aTableIsATaskListOnlyIfTheUserSaysSo() throws {
        let text = "03/14,Tea,\"-1,000.50\"\n03/15,Jam,-2.00\n03/16,Ham,-3.00"
        #expect(refusal { try store.importing(text) }?.message.options == ["as"])
        #expect(try store.importing(text, ["as": "todos"]).added == 3)
    }

    @Test(arguments: [
        "Date,Task,Hours\n@,A,1.25\n@,B,1.50", "Date,Name,Value (kWh)\n@,A,1.25", "Date,Steps\n@,8412\n@,10233",
        "Title,Date,Priority,Order\nSow,@,0,-2684\nHoe,@,1,5368",
        "Type,Text,Rank\ntask,\"Oil\nthe\ngate\",4\ntask,\"Buy\nhinges\",1",
    ])
    func aTableWithoutMoneyIsRefused(text: String) throws {
        #expect(refusal { try store.importing(dated(text)) } != nil)
    }

    @Test func aWorkoutLogIsNoStatement() throws {
        let text = dated("date,menu,weight,reps,distance\n@,Row,42.5,10,0\n@,Run,0,0,5.2")
        #expect(refusal { try store.importing(text) }?.message.options.contains("name-column") == true)
        let report = try store.importing(text, ["name-column": "menu", "weight-unit": "kg"])
        #expect(try report.groups.map(\.app) == ["workouts"] && store.namesAndAmounts().isEmpty)
        #expect(try store.importing(text).repeats.count == 2)
    }

    @Test(arguments: 1...60) func madeUpWordsAreReadRightlyOrAskedAbout(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        func word() -> String { (0..<4).map { _ in random.pick(["zu", "qi", "vy", "xo", "wu", "jo"]) }.joined() }
        let payments = (0..<9).map { row in
            (
                name: "\(word()) \(word()) shop",
                cents: Int.random(in: 100...99_999, using: &random) * (row % 4 == 2 ? -1 : 1)
            )
        }
        let money = { (cents: Int) in Money(minorUnits: Int64(cents), currency: Currency(rawValue: "USD")).decimalText }
        let outLabel = word() + "z"
        let inLabel = word() + "q"
        var columns = [payments.indices.map { "2026-03-\($0 + 13)" }, payments.map(\.name)]
        switch seed % 3 {
        case 0: columns.append(payments.map { money(-$0.cents) })
        case 1: columns += [payments.map { money(abs($0.cents)) }, payments.map { $0.cents > 0 ? outLabel : inLabel }]
        default: columns += [1, -1].map { sign in payments.map { $0.cents * sign > 0 ? money(abs($0.cents)) : "" } }
        }
        if seed.isMultiple(of: 2) {
            columns.append(payments.indices.map { row in money(900_000 - payments[...row].map(\.cents).reduce(0, +)) })
        }
        columns.shuffle(using: &random)
        let header = columns.map { _ in word() }
        let lines = [header] + payments.indices.map { row in columns.map { $0[row] } }
        let text = lines.map { $0.joined(separator: ";") }.joined(separator: "\n")

        if let question = refusal({ try store.importing(text) }) {
            #expect(question.message.options.contains("out-label") && question.description.contains(outLabel))
            try store.importing(text, ["out-label": outLabel])
        }
        #expect(try store.namesAndAmounts() == payments.map { "\($0.name) \(money($0.cents))" }.sorted())
    }
}
