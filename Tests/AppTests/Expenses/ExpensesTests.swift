import Expenses
import Foundation
import Household
import KeepsakeStore
import TestSupport
import Testing

struct ExpensesTests {
    let store: Store
    let model: ExpensesModel
    let march: Month

    init() throws {
        store = try Store.inMemory()
        model = ExpensesModel(store: store, context: try .fixed())
        march = try Month(typed: "2026-03")
    }

    @discardableResult
    func add(_ name: String, _ amount: String, _ more: (inout ExpenseInput) -> Void = { _ in }) throws -> Expense {
        var input = ExpenseInput(name: name, amount: amount)
        more(&input)
        return try model.add(input)
    }

    @Test(
        arguments: [
            ("4,50", "USD", "en_US", "4.50"), ("4.5", "EUR", "de_DE", "4.50"), ("1,234", "USD", "en_US", "1234.00"),
            ("1.234,5", "EUR", "en_US", "1234.50"),
            ("1 234,56 €", "EUR", "fr_FR", "1234.56"), ("$.23", "CAD", "en_CA", "0.23"),
            ("1.234", "KWD", "en_US", "1.234"), ("500", "JPY", "en_US", "500"),
            ("12,34,567.8", "INR", "en_IN", "1234567.80"), ("4.505", "USD", "en_US", nil), ("4.5", "JPY", "en_US", nil),
            ("€4", "USD", "en_US", nil),
            ("1.2.3", "USD", "en_US", nil), ("1e9", "USD", "en_US", nil), ("99999999999999999999", "USD", "en_US", nil),
            ("", "USD", "en_US", nil),
        ] as [(String, String, String, String?)])
    func typedAmountsAreExactOrRefused(text: String, code: String, locale: String, expected: String?) {
        #expect(
            (try? Money(typed: text, currency: Currency(rawValue: code), locale: Locale(identifier: locale)))?
                .decimalText == expected)
    }

    @Test func theDefaultCurrencyFollowsTheLocaleUntilItIsChosen() throws {
        let german = ExpensesModel(store: store, context: try .fixed(locale: "de_DE"))
        #expect(try [model.currency(), german.currency()].map(\.rawValue) == ["USD", "EUR"])
        try model.setCurrency("chf")
        #expect(try german.add(ExpenseInput(name: "Tea", amount: "1")).amount.currency.rawValue == "CHF")
    }

    @Test func aDoubleTapAddsOneAndAKnownNameBringsItsCategory() throws {
        let input = ExpenseInput(name: "oat LATTE", amount: "4")
        let id = UUID()
        try add("Oat latte", "3") { $0.category = "eating OUT" }
        #expect(try model.add(input, id: id) == model.add(input, id: id))
        #expect(try model.expenses(matching: ExpenseFilter()).map(\.category) == ["Eating out", "Eating out"])
        #expect(try model.suggestions(for: "lat").map(\.name) == ["oat LATTE"])
    }

    @Test func theReportKeepsKindsAndCurrenciesApart() throws {
        try model.setBudget("50", for: "Shopping")
        try add("Shoes", "80") { $0.category = "Shopping" }
        #expect(try add("Shoes", "-20").kind == .refund)
        for amount in ["0.1", "0.2"] { try add("Gum", amount) { $0.type = "Business" } }
        try add("Pay", "900") { $0.kind = "income" }
        try add("Savings", "300") { $0.kind = "transfer" }
        try add("Ramen", "1200") { $0.currency = "JPY" }
        try add("Rent", "10") { $0.date = "2026-02-28" }
        let reports = try model.reports(for: march)
        #expect(reports.map(\.total.spent.decimalText) == ["60.30", "1200"])
        #expect(
            [reports[0].income, reports[0].lastMonth, reports[0].trend[11]].map(\.decimalText) == [
                "900.00", "10.00", "60.30",
            ])
        #expect(reports[0].categories.map(\.left?.decimalText) == ["-10.00", nil])
        #expect(reports[0].types.map(\.spent.decimalText) == ["60.00", "0.30"])
    }

    @Test func deletingInAFilteredListRemovesTheChosenRow() throws {
        try add("b", "9.99")
        try add("Ä", "100") { $0.type = "Business" }
        try add("c", "10") { $0.type = "Business" }
        var filter = ExpenseFilter(month: march)
        filter.order = .name
        #expect(try model.expenses(matching: filter).map(\.size) == [.large, .small, .medium])
        filter.type = "business"
        filter.order = .amount
        try model.delete(model.expenses(matching: filter)[0].id)
        #expect(try model.expenses(matching: ExpenseFilter()).map(\.name) == ["c", "b"])
    }

    @Test func anEditKeepsTheNumberWhenKindOrCurrencyChange() throws {
        let id = try add("Tea", "4.50").id
        var input = ExpenseInput()
        input.kind = "refund"
        input.currency = "KWD"
        #expect(try model.edit(id, input).amount.decimalText == "-4.500")
        input.currency = "JPY"
        #expect(refusal { try model.edit(id, input) }?.kind == .invalid)
    }

    @Test func renamingACategoryCarriesItsRowsRulesAndBudgetInOneStep() throws {
        try model.addRule("uber", category: "Cabs")
        try model.setBudget("30", for: "cabs")
        let ride = try add("UBER trip", "12")
        try model.renameCategory("Cabs", to: "Taxis")
        #expect(try model.expense(ride.id).category == "Taxis" && model.setup().rules.map(\.category) == ["Taxis"])
        #expect(try model.setup().categories.last?.budget?.decimalText == "30.00")
        try model.deleteCategory("Taxis")
        #expect(try model.expense(ride.id).category == nil && model.setup().rules.isEmpty)
        for _ in 0..<2 { try store.undo() }
        #expect(try model.expense(ride.id) == ride && ride.category == "Cabs")
    }
}
