import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

/// Splits, receipts, spending abroad and the home currency.
struct KeepingTests {
    let books: Books
    var model: ExpensesModel { books.model }

    init() throws { books = try Books() }

    func byCategory() throws -> [String] {
        try model.reports(for: Month(typed: "2026-03"))[0].categories.map {
            "\($0.name ?? "-") \($0.spent.decimalText)"
        }
    }

    @Test(
        arguments: [
            ("12.50+3.20", "15.70"), ("12,50 + 3,20 - 0,70", "15.00"), ("1+2+3", "6.00"), ("-4-1", "-5.00"),
            ("£4+£1", nil),
            ("12-50", nil), ("2026-03-18", nil), ("1+2.005", nil), ("1++2", nil), ("999999999999+999999999999", nil),
        ] as [(String, String?)])
    func theAmountFieldAddsUp(text: String, amount: String?) {
        #expect((try? books.type("Tea", text))?.amount.decimalText == amount)
    }

    @Test func aSplitAlwaysSumsToTheWhole() throws {
        let id = try books.type("Market", "50", ["category": "Fun"]).id
        #expect(
            refusal { try model.split(id, typed: [("Home", "10"), ("Health", "30")]) }?.description.contains("£40.00")
                == true)
        try model.split(id, typed: [("Home", "10+5"), ("Pets", "rest")])
        #expect(try byCategory() == ["Pets 35.00", "Home 15.00"] && model.unsortedPayees().isEmpty)
        #expect(refusal { try model.edit(id, typed: ["amount": "45"]) }?.kind == .invalid)
        _ = try model.edit(id, typed: ["amount": "52", "kind": "refund"])
        #expect(try byCategory() == ["- -2.00", "Home -15.00", "Pets -35.00"])
        try model.renameCategory("Pets", to: "Animals")
        try model.deleteCategory("Home")
        #expect(try byCategory() == ["- -17.00", "Animals -35.00"] && books.isSound())
    }

    @Test func aFilterCountsASplitWithItsPartAlone() throws {
        try model.split(books.type("Market", "50").id, typed: [("Home", "10"), ("Fun", "40")])
        var filter = ExpenseFilter()
        filter.category = "home"
        #expect(try filter.spending(of: model.expenses(matching: filter)).map(\.decimalText) == ["10.00"])
        try model.recategorize(books.all().map(\.id), as: "Travel")
        #expect(try byCategory() == ["Fun 40.00", "Home 10.00"])
    }

    @Test func spendingAbroadCountsWithWhatItWasCharged() throws {
        try model.setBudget("100")
        let id = try books.type("Inn", "30", ["currency": "EUR"]).id
        try books.type("Taxi", "9", ["currency": "EUR"])
        let march = try Month(typed: "2026-03")
        #expect(try model.reports(for: march)[0].leftOut.map(\.decimalText) == ["39.00"] && books.totals()[0] == "0.00")
        _ = try model.edit(id, typed: ["charged": "25.01"])
        try model.split(id, typed: [("Travel", "20"), ("Fun", "10")])
        #expect(try byCategory() == ["Travel 16.67", "Fun 8.34"])
        #expect(try model.reports(for: march).map(\.total.spent.decimalText) == ["25.01", "9.00"])
        #expect(try model.reports(forYear: 2026)[0].leftOut.map(\.decimalText) == ["9.00"])
        #expect(try model.reports(for: march)[0].total.left?.decimalText == "74.99")
        #expect(refusal { try books.type("Tea", "3", ["charged": "4"]) }?.kind == .invalid)
    }

    @Test func anOFXRateGivesWhatWasCharged() throws {
        let file =
            "<OFX><CURDEF>GBP<STMTTRN><TRNAMT>-20.00<DTPOSTED>20260301<NAME>Inn<CURRENCY><CURRATE>0.86<CURSYM>EUR</CURRENCY></STMTTRN></OFX>"
        try books.store.importing(file, context: books.context)
        #expect(try books.totals()[0] == "17.20" && Array(books.balances().values) == ["-17.20"])
    }

    @Test func theHouseholdsCurrencyWinsOverADevices() throws {
        let german = ExpensesModel(store: books.store, context: try .fixed(locale: "de"))
        #expect(try german.currency().rawValue == "EUR")
        try books.type("Tea", "3")
        try books.type("Inn", "30", ["currency": "CHF"])
        try german.setBudget("100")
        #expect(
            try german.newDraft().amount.currency.rawValue == "GBP" && german.setup().budget?.currency.rawValue == "GBP"
        )
    }

    @Test func aReceiptIsKnownByItsContent() throws {
        let id = try books.type("Tea", "3").id
        let picture = Data([0xFF, 0xD8, 0xFF, 1])
        for _ in 0..<2 { try model.attach(picture, named: "till.html", to: id) }
        #expect(refusal { try model.attach(Data("<svg/>".utf8), named: "till.jpg", to: id) }?.kind == .invalid)
        let receipt = try #require(try model.expense(id).receipts.first)
        #expect(
            try model.expense(id).receipts.count == 1 && receipt.fileName(for: receipt.mediaType) == "till.html.jpg")
        let other = try Books()
        try other.store.importing(books.store.exporting("json"))
        try model.detach(receipt.id, from: id)
        #expect(try other.model.data(of: other.all()[0].receipts[0]) == picture && model.expense(id).receipts.isEmpty)
    }

    @Test func theTableCarriesAccountsSplitsChargesAndTransfers() throws {
        try books.bring("Current", "03-06,TO SAVINGS,-300.00", "03-07,TESCO STORES 2041,-50.00")
        try books.bring("Savings", "03-06,FROM CURRENT,300.00")
        try model.split(books.named("TESCO STORES 2041").id, typed: [("=Home", "10"), ("Fun", "40")])
        try books.type("Inn", "30", ["currency": "EUR", "charged": "25.01", "account": "Current"])
        let other = try Books()
        try other.store.importing(books.store.exporting("expenses-csv"), context: other.context)
        let listed = { (books: Books) in
            try StoredValue(encoding: books.all().map { ExpenseListing($0, among: Roster([])) })
        }
        #expect(try listed(other) == listed(books) && other.balances() == books.balances())
    }

    @Test func whatTheFirstReleaseEncodedStillDecodes() throws {
        let json = """
            {"id":"\(UUID())","name":"Tea","type":"Personal","kind":"spending","date":"2026-03-01","note":"",\
            "amount":{"minorUnits":300,"currency":"GBP"}}
            """
        #expect(try JSONDecoder().decode(Expense.self, from: Data(json.utf8)).parts.count == 1)
    }
}
