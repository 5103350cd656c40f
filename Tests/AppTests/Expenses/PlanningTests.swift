import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

/// Budgets, bills and the year.
struct PlanningTests {
    let books: Books
    var model: ExpensesModel { books.model }

    init() throws { books = try Books() }

    func budgets(_ months: ClosedRange<Int>) throws -> [String?] {
        try months.map { try model.reports(for: Month(typed: "2026-0\($0)"))[0].total.budget?.decimalText }
    }

    func bills() throws -> [String] {
        try model.bills().map { "\($0.bill.name) \($0.next) \($0.expected.decimalText)" }
    }

    @Test func aBudgetChangesWithoutRewritingThePast() throws {
        try model.setBudget("100")
        try model.setBudget("200")
        try model.changeBudget(of: nil, typed: ["budget": "500", "month": "2026-05", "onlyThatMonth": "true"])
        try model.changeBudget(of: nil, typed: ["budget": "", "month": "2026-01", "onlyThatMonth": "true"])
        #expect(try budgets(1...6) == [nil, "100.00", "200.00", "200.00", "500.00", "200.00"])
        try model.changeBudget(of: nil, typed: ["budget": "300", "month": "2026-04"])
        #expect(try budgets(2...6) == ["100.00", "200.00", "300.00", "300.00", "300.00"])
    }

    @Test func aBudgetRollsOverWhatIsLeftAndWhatIsOverspent() throws {
        try model.changeBudget(of: nil, typed: ["rollsOver": "true"])
        try model.changeBudget(of: nil, typed: ["budget": "100", "month": "2026-01", "rollsOver": "true"])
        try books.type("Little", "70", ["date": "2026-01-10"])
        try books.type("Much", "180", ["date": "2026-02-10"])
        #expect(try budgets(1...4) == ["100.00", "130.00", "50.00", "150.00"])
        try model.rollOverBudget(for: nil, since: nil)
        #expect(try budgets(3...3) == ["100.00"])
    }

    @Test func billsAreFoundAndFollowTheirPayments() throws {
        try books.bring(
            "Main", "01-07,FILM CLUB 1001,-10.00", "02-09,FILM CLUB 1002,-10.00", "03-07,FILM CLUB 1003,-12.00",
            "01-03,MARKET,-31.00", "02-04,MARKET,-58.00", "03-03,MARKET,-12.00")
        #expect(
            try bills() == ["Film Club 2026-04-07 12.00"] && model.bills()[0].priceChange?.old.decimalText == "10.00")
        try model.deleteBill(model.bills()[0].id)
        #expect(try model.findBills().isEmpty && bills().isEmpty)
    }

    @Test func anEnteredBillIsMatchedToTheRealPayment() throws {
        _ = try model.addBill(typed: ["name": "Water bill", "amount": "30", "due": "2026-03-15"])
        _ = try model.addBill(typed: ["name": "Rent", "amount": "900", "due": "2026-01-31"])
        let household = HouseholdModel(store: books.store, context: books.context)
        #expect(try household.search("wat").map(\.kind) == [.bill])
        #expect(try household.today().bills.map { "\($0.next)" } == ["2026-03-15", "2026-03-31"])
        try books.bring("Main", "03-17,DD THAMES WATER,-33.00", "03-17,WATER SPORTS,-400.00")
        #expect(try bills() == ["Rent 2026-03-31 900.00", "Water bill 2026-04-15 33.00"])
        #expect(try model.bills()[1].priceChange?.old.decimalText == "30.00")
    }

    @Test func aYearAddsUpByMonthCategoryAndPayee() throws {
        try books.bring(
            "Main", "01-05,INN 100,-40.00,60.00", "02-05,INN 200,-10.00,50.00", "02-06,SALARY,500.00,550.00")
        try model.split(books.named("INN 100").id, typed: [("Travel", "25"), ("Fun", "15")])
        try books.type("Last year", "99", ["date": "2025-12-31"])
        let year = try model.reports(forYear: 2026)[0]
        #expect(
            [year.spent.total, year.income.months[1], year.saved].map(\.decimalText) == ["50.00", "500.00", "450.00"])
        #expect(
            year.categories.map { "\($0.name ?? "-") \($0.total.decimalText)" } == [
                "Travel 25.00", "Fun 15.00", "- 10.00",
            ])
        #expect(year.payees.map { "\($0.name ?? "") \($0.spent.decimalText)" } == ["Inn 50.00"])
        #expect(try model.balances(beside: year)[0].months.map { $0?.decimalText } == ["60.00", "550.00", "550.00"])
    }

    @Test(arguments: [10, 600])
    func aSearchWithinAMonthFindsTheSameInAnyMonth(count: Int) throws {
        let rows =
            (0..<count).map { "2026-03-05,Shop \($0 % 2 == 0 ? "Żak" : "Other"),-1.00" } + ["2026-02-05,Żak,-1.00"]
        try books.store.importing((["Date,Text,Amount"] + rows).joined(separator: "\n"), context: books.context)
        var filter = ExpenseFilter(month: try Month(typed: "2026-03"))
        filter.text = "zak"
        #expect(try model.expenses(matching: filter).count == count / 2)
    }

    @Test(arguments: ["en_GB", "ja_JP", "de_CH"])
    func theSampleYearHasSomeOfEverything(locale: String) throws {
        let household = HouseholdModel(store: books.store, context: try .fixed(locale: locale))
        try household.addSampleData()
        let model = household.expenses
        let all = try books.all()
        #expect(try model.accountSummaries().map(\.gaps) == [[], [], []] && !model.offers().isEmpty)
        #expect(try model.bills().contains { $0.priceChange != nil } && !model.unsortedPayees().isEmpty)
        #expect(
            all.contains { $0.isSplit && $0.match != nil && !$0.receipts.isEmpty }
                && all.count { $0.transferID != nil } == 48)
        #expect(try !household.today().spending[0].leftOut.isEmpty && household.check().isSound)
    }
}
