import Expenses
import Foundation
import Household
import Interchange
import KeepsakeStore
import TestSupport
import Testing

struct SortingTests {
    let books: Books
    var model: ExpensesModel { books.model }

    init() throws { books = try Books() }

    @Test(arguments: [
        ("TESCO STORES 2041", "Tesco Stores"), ("CARD PAYMENT TO TESCO STORES 3312 ON 04-03-2026", "Tesco Stores"),
        ("SQ *BLUE BOTTLE #12", "Blue Bottle"), ("PAYPAL *SPOTIFY 35314369001", "Spotify"), ("UBER *EATS", "Uber Eats"),
        ("AMZN Mktp US*2K4LM81", "Amazon"), ("7-ELEVEN 38112", "7-eleven"), ("DD BP PLC", "BP PLC"),
        ("So What Records", "So What Records"),
        ("POS 0312 REWE SAGT DANKE 44102", "Rewe"), ("Lidl.sagt.Danke/Koeln", "Lidl"),
        ("ALDI SUED//KOELN/DE", "Aldi Sued"), ("ACME PAYROLL PPD ID: 123", "Acme Payroll"),
        ("Zelle payment to a landlord JPM99sczysby", "Zelle payment to a landlord"), ("12345678", "12345678"),
        ("Пекарня 2041", "Пекарня"),
        ("*", "*"),
    ])
    func aPayeeHasACleanName(text: String, payee: String) { #expect(Payee.name(in: text) == payee) }

    @Test func aPayeeIsSortedOnceForAllItsRowsAndTheFuture() throws {
        try books.bring(
            "Main", "03-01,TESCO STORES 2041,-10.00", "03-02,TESCO STORES 3312,-11.00", "03-03,BP 77812,-40.00")
        #expect(try model.unsortedPayees().map { "\($0.name) \($0.count)" } == ["Tesco Stores 2", "BP 1"])
        #expect(try model.change(payee: "tesco stores", category: "Groceries", name: "Tesco", remembers: true) == 2)
        try model.sort(payee: "BP", as: "Transport")
        try books.bring("Main", "03-09,TESCO STORES 6620,-12.00", "03-09,GBP FEE,-1.00")
        let later = try books.named("TESCO STORES 6620")
        #expect(
            try [later.title, later.category] == ["Tesco", "Groceries"]
                && model.unsortedPayees().map(\.name) == ["GBP Fee"])
    }

    @Test func aPayeeThatIsSortedOnlyOnceIsSuggestedLater() throws {
        try books.bring("Main", "03-01,TESCO STORES 2041,-10.00")
        try model.sort(payee: "Tesco Stores", as: "Groceries", remembers: false)
        try books.bring("Main", "03-09,TESCO STORES 6620,-12.00")
        #expect(try model.unsortedPayees().map(\.suggestion) == ["Groceries"])
    }

    @Test func aPayeeCanBeAnAccountThatIsNotImported() throws {
        try books.bring("Main", "03-01,DD BLUE CARD 1001,-100.00")
        try model.markTransfers(payee: "Blue Card")
        try books.bring("Main", "03-09,DD BLUE CARD 1002,-50.00")
        #expect(try books.totals()[0] == "0.00")
    }

    @Test func aRuleSaysWhatItWouldChangeAndHoldsForTypedExpenses() throws {
        try books.bring("Main", "03-01,TO BROKER 1,-100.00", "03-02,TO BROKER 2,-100.00", "03-03,TEA,-2.00")
        let rule = try model.addRule("broker", category: nil, isTransfer: true)
        #expect(try books.type("Broker", "50").kind == .transfer && model.expenses(changedByRule: rule.id).count == 2)
        #expect(try books.type("Broker", "-20").amount.decimalText == "-20.00")
        #expect(try books.totals()[0] == "202.00" && model.applyRule(rule.id) == 2 && books.totals()[0] == "2.00")
    }

    @Test func manyRowsGetAKindAnAccountAndATypeInOneStep() throws {
        let ids = try [books.type("A", "1"), books.type("B", "2")].map(\.id)
        try model.edit(ids, typed: ["kind": "income", "account": "Till", "type": "Business"])
        #expect(try books.balances() == ["Till": "3.00"] && books.all().map(\.type) == ["Business", "Business"])
        try books.store.undo()
        #expect(try books.totals() == ["3.00", "0.00"] && model.accounts().isEmpty)
    }

    @Test func aBanksRowShowsTheNameThatItIsGiven() throws {
        try books.bring("Main", "03-01,TESCO STORES 2041,-10.00")
        try model.rename(payee: "Tesco Stores", to: "Tesco")
        let edited = try model.edit(books.all()[0].id) { $0.name = "Party food" }
        #expect([edited.title, edited.payeeName] == ["Party food", "Tesco"])
    }
}
