import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

struct AccountTests {
    let books: Books
    var model: ExpensesModel { books.model }

    init() throws { books = try Books() }

    func summary(_ name: String) throws -> AccountSummary { try model.reconcile(model.existingAccount(name).id) }

    @Test func aBalanceIsCountedFromZeroUntilOneIsGiven() throws {
        try books.type("Tea", "3", ["account": "Wallet", "date": "2026-03-01"])
        try books.type("Bus", "2", ["account": "wallet", "date": "2026-03-10"])
        #expect(try books.balances() == ["Wallet": "-5.00"] && summary("Wallet").knownOn == nil)
        _ = try model.saveAccount("Wallet", typed: ["balance": "50", "on": "2026-03-01"])
        #expect(try books.balances() == ["Wallet": "48.00"] && summary("Wallet").account.kind == .cash)
        #expect(
            try model.balances(of: summary("Wallet").id, on: [Day(typed: "2026-02-28", in: books.context)])[0]
                .decimalText == "53.00")
    }

    @Test func whatIsTypedAfterTodaysBalanceLowersIt() throws {
        try books.type("Tea", "3", ["account": "Wallet"])
        _ = try model.saveAccount("Wallet", typed: ["balance": "50"])
        let bus = try books.type("Bus", "2", ["account": "Wallet"])
        #expect(try books.balances() == ["Wallet": "48.00"])
        try model.delete(bus.id)
        #expect(try books.balances() == ["Wallet": "50.00"])
    }

    @Test(arguments: [false, true])
    func aStatementGivesItsBalanceInEitherOrder(isNewestFirst: Bool) throws {
        let rows = ["2026-03-01,Rent,-500.00,500.00", "2026-03-05,Tea,-2.00,498.00", "2026-03-05,Pay,90.00,588.00"]
        let file = ["Date,Text,Amount,Balance"] + (isNewestFirst ? rows.reversed() : rows)
        try books.store.importing(file.joined(separator: "\n"), ["account": "Main"], context: books.context)
        #expect(try books.balances() == ["Main": "588.00"] && summary("Main").gaps.isEmpty)
    }

    @Test(arguments: [
        (
            "Date,Text,Amount,Balance\n2026-03-01,Inn,40.00,140.00\n2026-03-02,Payment thank you,-100.00,40.00\n2026-03-03,Tea,2.00,42.00",
            "-42.00"
        ),
        (
            "Opening balance,,100.00\nDate,Text,Amount\n2026-03-01,Inn,-40.00\n2026-03-02,Tea,-2.00\nClosing balance,,58.00",
            "58.00"
        ),
        (
            "<OFX><CURDEF>GBP<CCACCTFROM><ACCTID>4000123456</CCACCTFROM><STMTTRN><TRNAMT>-4.00<DTPOSTED>20260301<NAME>Tea</STMTTRN>"
                + "<LEDGERBAL><BALAMT>-77.10<DTASOF>20260305</LEDGERBAL><AVAILBAL><BALAMT>900<DTASOF>20260305</AVAILBAL></OFX>",
            "-77.10"
        ),
        (":20:1\n:25:123456789\n:60F:C260228EUR10,00\n:61:260301D4,00NMSC\n:86:Tea\n:62F:C260301EUR6,00", "6.00"),
        ("!Type:Bank\nD2026-03-01\nT250.00\nPOpening Balance\n^\nD2026-03-02\nT-4.00\nPTea\n^", "246.00"),
        (
            "Date,Text,Amount,Balance\n2026-01-20,Transfer from current,300.00,800.00\n2026-02-20,Transfer from current,300.00,1100.00",
            "1100.00"
        ),
    ])
    func eachKindOfStatementGivesItsBalance(file: String, balance: String) throws {
        try books.store.importing(file, context: books.context)
        #expect(try Array(books.balances().values) == [balance])
    }

    @Test func aLaterStatementFindsItsAccount() throws {
        try books.bring("Main", "01-05,Rent,-500.00,500.00", "01-09,Tea,-2.00,498.00")
        try books.bring("Spare", "01-05,Fee,-1.00,99.00", "01-09,Stamp,-2.00,97.00")
        let overlapping = try books.bring(nil, "01-09,Tea,-2.00,498.00", "01-20,Jam,-8.00,490.00")
        let continuing = try books.bring(nil, "02-01,Ink,-7.00,90.00", "02-02,Pen,-5.00,85.00")
        #expect([overlapping, continuing].map(\.accounts[0].name) == ["Main", "Spare"] && overlapping.added == 1)
        #expect(try books.balances() == ["Main": "490.00", "Spare": "85.00"])
    }

    @Test func anotherAccountWithTheSameLayoutIsNotTakenForIt() throws {
        try books.bring("Main", "01-05,Rent,-500.00,500.00", "01-15,Bus,-2.00,498.00", "01-25,Tea,-2.00,496.00")
        try books.bring(
            nil, "01-06,Fee,-1.00,99.00", "01-15,Bus,-2.00,97.00", "01-16,Ink,-2.00,95.00", "01-24,Pen,-1.00,94.00")
        #expect(try books.balances() == ["Main": "496.00", "Unnamed account": "94.00"])
    }

    @Test func aNameThatComesLaterReplacesTheMadeUpOne() throws {
        try books.bring(nil, "01-09,Tea,-2.00,498.00", "01-20,Jam,-8.00,490.00")
        #expect(try books.bring("Main", "01-05,Rent,-500.00,500.00", "01-09,Tea,-2.00,498.00").added == 1)
        #expect(try books.balances() == ["Main": "490.00"] && books.all().allSatisfy { $0.account == "Main" })
        try books.store.undo()
        #expect(try books.balances() == ["Unnamed account": "490.00"])
    }

    @Test func aSecondFileOfAForeignAccountIsReadInItsCurrency() throws {
        try model.setCurrency("GBP")
        try books.bring("Paris", "01-05,Bread,-2.00,98.00", "01-09,Wine,-8.00,90.00", options: ["currency": "EUR"])
        try books.bring(nil, "01-09,Wine,-8.00,90.00", "01-12,Salt,-1.00,89.00")
        #expect(try books.named("Salt").amount.currency.rawValue == "EUR" && books.balances() == ["Paris": "89.00"])
    }

    @Test func reconcilingFindsAMissingStatementAndAStrayExpense() throws {
        try books.bring("Main", "01-05,Rent,-500.00,500.00", "01-31,Tea,-2.00,498.00")
        try books.bring("Main", "03-01,Ink,-7.00,400.00", "03-09,Pen,-5.00,395.00")
        let gap = try #require(try summary("Main").gaps.first)
        #expect(
            "\(gap.days)" == "2026-02-01...2026-02-28" && gap.lacksStatement && gap.difference?.decimalText == "-91.00")
        #expect(try books.balances() == ["Main": "395.00"])
        try books.bring("Main", "02-03,Coat,-90.00,408.00", "02-20,Gum,-1.00,407.00")
        #expect(try summary("Main").gaps.isEmpty)
        try books.type("Flowers", "12", ["account": "Main", "date": "2026-03-04"])
        let stray = try #require(try model.accountSummaries()[0].gaps.first)
        #expect(!stray.lacksStatement && stray.difference?.decimalText == "12.00")
        #expect(try model.typedExpenses(in: stray, of: summary("Main").account).map(\.name) == ["Flowers"])
    }

    @Test func aRunningBalanceNamesTheDayOfADifference() throws {
        try books.bring(
            "Main", "01-05,Rent,-500.00,500.00", "02-08,Tea,-2.00,498.00", "02-09,Ink,-7.00,491.00",
            "03-09,Pen,-5.00,486.00")
        try model.delete(books.named("Ink").id)
        #expect(
            try summary("Main").gaps.map { "\($0.days) \($0.difference?.decimalText ?? "")" } == [
                "2026-02-09...2026-02-09 -7.00"
            ])
    }

    @Test func aCardsDebtIsGivenAsOwedAndHasNoPastBeforeItsFirstMonth() throws {
        let card = try model.saveAccount("Visa", typed: ["owed": "63.05"])
        let months = try ["2026-02", "2026-03"].map(Month.init(typed:))
        #expect(try model.balances(of: card, in: months).map { $0?.decimalText } == [nil, "-63.05"])
    }

    @Test func statementsThatMeetInTheMiddleOfADayAgree() throws {
        try books.bring("Main", "01-09,Jam,-8.00,490.00", "01-20,Ink,-1.00,489.00")
        try books.bring("Main", "01-05,Rent,-500.00,500.00", "01-09,Tea,-2.00,498.00")
        #expect(try summary("Main").gaps.isEmpty && books.balances() == ["Main": "489.00"])
    }

    @Test func renamingJoiningAndDeletingKeepEveryExpenseAndTheLedger() throws {
        let rows = ("01-05,Rent,-500.00", "01-09,Tea,-2.00")
        try books.bring("Old", rows.0, rows.1)
        try books.type("Gum", "1", ["account": "Main"])
        _ = try model.editAccount(summary("Old").id, typed: ["name": "MAIN"])
        #expect(try books.balances() == ["Main": "-503.00"] && books.bring("Main", rows.0, rows.1).added == 0)
        var search = ExpenseFilter()
        search.text = "main"
        #expect(try model.expenses(matching: search).count == 3)
        try model.deleteAccount(summary("Main").id)
        #expect(try books.all().map(\.account) == [nil, nil, nil])
        let again = try books.bring("New", rows.0, rows.1)
        #expect(try again.added == 0 && again.updated == 2 && books.balances() == ["New": "-502.00"] && books.isSound())
    }

    @Test func anUndoNeverLeavesAnExpenseWithoutItsAccount() throws {
        try model.addAccount("Wallet")
        let phone = ExpensesModel(store: books.store, context: try .fixed(device: "phone"))
        _ = try phone.add(typed: ["name": "Tea", "amount": "1", "account": "Wallet"])
        #expect(throws: StoreError.self) { try books.store.undo() }
    }

    @Test func twoStoresAccountsOfOneNameBecomeOne() throws {
        let other = try Books()
        try other.bring("MAIN", "01-05,Rent,-500.00,500.00", "01-09,Tea,-2.00,498.00")
        try books.type("Gum", "1", ["account": "Main"])
        try books.store.importing(other.store.exporting("json"))
        #expect(try books.balances() == ["Main": "497.00"] && books.isSound())
    }
}
