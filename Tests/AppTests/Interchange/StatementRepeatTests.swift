import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// No payment comes in twice, and none is lost for looking like another.
struct StatementRepeatTests {
    let store: Store

    init() throws { store = try Store.inMemory() }

    /// Each entry has an id, an amount, a day of 2026, a name and perhaps more tags.
    func ofx(account: String = "7", _ entries: String...) -> String {
        let transactions = entries.map(\.words).map { parts in
            "<STMTTRN><FITID>\(parts[0])<TRNAMT>\(parts[1])<DTPOSTED>2026\(parts[2])<NAME>\(parts[3])"
                + parts.dropFirst(4).joined() + "</STMTTRN>"
        }
        return "<OFX><CURDEF>USD<ACCTID>\(account)<BANKTRANLIST>\(transactions.joined())</BANKTRANLIST></OFX>"
    }

    @Test(arguments: [
        ["encoding": "windows-1252"], ["name-column": "Text"], ["date-column": "Value date"], ["spent": "positive"],
        ["amount-column": "Rate"], ["currency": "KWD"], ["source": "Joint"],
    ])
    func anOptionOfTheFirstImportMakesNoRepeatNew(options: [String: String]) throws {
        let header = "Date;Value date;Payee;Text;Amount;Rate\n"
        let shared = "2026-03-14;2026-03-16;Řezník;Card 12;-4.50;1.10\n"
        try store.importing(header + "2026-03-13;2026-03-15;Bakery;Card 11;-2.00;1.20\n" + shared, options)
        let plain = [
            "name-column": "Payee", "date-column": "Date", "spent": "negative", "amount-column": "Amount",
            "currency": "USD",
        ]
        let report = try store.importing(header + shared + "2026-03-17;2026-03-19;Pool;Card 13;-3.00;1.30", plain)
        #expect(report.added == 1 && report.repeats.count == 1)
    }

    @Test func namesInAnotherScriptAreToldApart() throws {
        try store.importing("Date,Payee,Amount\n2026-03-14,Аптека,-5.00")
        #expect(try store.importing("Date,Payee,Amount\n2026-03-14,Пекарня,-5.00").added == 1)
    }

    @Test func anExportWithOtherColumnsIsKnownByItsOverlap() throws {
        try store.importing("Date,Payee,Amount\n2026-03-13,A,-1.00\n2026-03-14,Bus,-2.00\n2026-03-15,Cab,-3.00")
        let wider = "Ref,Date,Payee,Amount\nx,2026-03-14,Bus,-2\ny,2026-03-15,Cab,-3\nz,2026-03-16,Dock,-4"
        #expect(try store.importing(wider).added == 1)
        let other = "Day,Shop,Amount\n2026-03-13,E,-5.00\n2026-03-14,Bus,-2.00\n2026-03-15,F,-6.00"
        #expect(try store.importing(other).added == 3)
        #expect(try store.importing(wider, ["source": "Card"]).added == 0)
        #expect(try store.importing(wider, ["source": "Another card"]).added == 3)
    }

    @Test func equalPaymentsAreCountedAcrossFilesAndPages() throws {
        let fares = { (count: Int) in "Date,Payee,Amount" + String(repeating: "\n2026-03-14,Bus,-2.80", count: count) }
        #expect(try [2, 1, 700, 701].map { try store.importing(fares($0)).added } == [2, 0, 698, 1])
    }

    @Test func aBanksIDOutlastsANewNameAndDay() throws {
        try store.importing(ofx("1 -4.00 0314 Pending"))
        #expect(try store.importing(ofx("1 -4.00 0316 Bakery")).added == 0)
        #expect(try store.importing(ofx("1 -5.00 0316 Bakery")).added == 1)
        #expect(try store.importing(ofx(account: "8", "1 -4.00 0314 Pending")).added == 1)
    }

    @Test func anIDThatABankUsesAgainHidesNothing() throws {
        try store.importing(ofx("1 -900.00 0201 Rent", "0 -3.00 0202 Tea", "0 -3.00 0203 Tea"))
        #expect(try store.importing(ofx("1 -900.00 0301 Rent", "0 -3.00 0204 Tea", "0 -3.00 0205 Tea")).added == 3)
    }

    @Test(arguments: [[0, 1], [1, 0], [2], [0, 2, 1, 0]])
    func aCorrectionHoldsInAnyOrder(order: [Int]) throws {
        let first = ["1 -40.00 0314 Inn", "2 -9.00 0314 Twice"]
        let later = [
            "3 -46.00 0315 Inn <CORRECTFITID>1<CORRECTACTION>REPLACE",
            "4 -9.00 0314 Twice <CORRECTFITID>2<CORRECTACTION>DELETE",
        ]
        let files = [ofx(first[0], first[1]), ofx(later[0], later[1]), ofx(first[0], first[1], later[0], later[1])]
        for number in order { try store.importing(files[number]) }
        #expect(try store.namesAndAmounts() == ["Inn 46.00"])
        #expect(try files.allSatisfy { try !store.importing($0).addsAnything })
    }

    @Test func aCorrectionSparesAPaymentWithAnIDUsedAgain() throws {
        try store.importing(ofx("1 -900.00 0901 Rent"))
        try store.importing(ofx("1 -50.00 1201 Shop", "2 -45.00 1202 Shop <CORRECTFITID>1<CORRECTACTION>REPLACE"))
        try store.importing(ofx("1 -7.00 0301 Tea"))
        #expect(try store.namesAndAmounts() == ["Rent 900.00", "Shop 45.00", "Tea 7.00"])
    }

    @Test func aWithdrawnPaymentMayComeAgain() throws {
        try store.importing(ofx("A -50.00 0314 Shop"))
        try store.importing(ofx("B -50.00 0314 Shop <CORRECTFITID>A<CORRECTACTION>DELETE", "C -50.00 0314 Shop"))
        #expect(try store.namesAndAmounts() == ["Shop 50.00"])
    }

    @Test func aCorrectionFindsWhatATableBroughtFirst() throws {
        try store.importing("Date,Payee,Amount\n2026-03-14,Shop,-50.00\n2026-03-15,Tea,-2.00")
        try store.importing(ofx("A -50.00 0314 Shop", "B -2.00 0315 Tea"))
        try store.importing(ofx("C -45.00 0314 Shop <CORRECTFITID>A<CORRECTACTION>REPLACE"))
        #expect(try store.namesAndAmounts() == ["Shop 45.00", "Tea 2.00"])
    }

    @Test func oneEqualFareDoesNotMakeTwoAccountsOne() throws {
        try store.importing("Date,Payee,Amount\n2026-03-13,Shop,-9.00\n2026-03-14,Bus,-2.80")
        #expect(try store.importing("Posted,Merchant,Debit\n2026-03-14,Bus,2.80\n2026-03-15,Tea,1.00").added == 2)
    }

    @Test(arguments: [("Statement 20260011", "Statement 20260012"), ("Account 12345678", "Account DE99 0000 12345678")])
    func aNumberInTheTitleNeedNotBeAnotherAccount(first: String, second: String) throws {
        let table = "\nDate,Payee,Amount\n2026-03-14,Bus,-2.80"
        #expect(try [first, second].map { try store.importing($0 + table).added } == [1, 0])
    }

    @Test(
        arguments: ["Account 2400123456/2010\n", "Account CZ6520100000002400123456\n", "Card XXXX XXXX 3456\n", ""],
        [[:], ["source": "Current"]])
    func aTableAndAnOFXFileOfOneAccountOverlap(title: String, options: [String: String]) throws {
        let table = title + "Date,Payee,Amount\n2026-03-14,Bus,-2.80\n2026-03-15,Tea,-3.00"
        let download = ofx(account: "2400123456", "1 -2.80 0314 Bus", "2 -3.00 0315 Tea")
        for files in [[table, download], [download, table]] {
            let store = try Store.inMemory()
            #expect(try files.map { try store.importing($0, options).added } == [2, 0])
        }
    }

    @Test func anotherAccountAtTheSameBankIsNoRepeat() throws {
        let table = "\nDate,Payee,Amount\n2026-03-14,Bus,-2.80\n2026-03-15,Tea,-3.00"
        let titles = ["Account 2400123456/2010", "Account 2900987654/2010"]
        #expect(try titles.map { try store.importing($0 + table).added } == [2, 2])
    }

    @Test func aBanksErrorIsNoStatement() {
        let reply = "<OFX><STATUS><CODE>2000<SEVERITY>ERROR<MESSAGE>Try later</STATUS></OFX>"
        #expect(refusal { try store.importing(reply) }?.description.contains("Try later") == true)
    }

    @Test func oneUndoTakesACorrectionBack() throws {
        try store.importing(ofx("1 -40.00 0314 Inn"))
        let correction = ofx("3 -46.00 0315 Inn <CORRECTFITID>1<CORRECTACTION>REPLACE")
        #expect(try store.importing(correction).corrected == 1)
        try store.undo()
        #expect(try store.namesAndAmounts() == ["Inn 40.00"])
        #expect(try store.importing(correction).corrected == 1)
    }

    @Test func theLedgerTravelsInTheJSONExport() throws {
        let file = "Date,Payee,Amount\n2026-03-14,A,-1.00"
        try store.importing(file)
        let other = try Store.inMemory()
        try other.importing(store.exporting("json"))
        #expect(try other.importing(file).added == 0)
    }
}
