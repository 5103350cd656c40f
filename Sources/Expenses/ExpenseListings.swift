import Foundation
import Household

// What the command line and the API give. Scripts rely on these fields. Amounts are decimal strings.

package struct ExpenseListing: Listing {
    private let expense: Expense

    package init(_ expense: Expense) { self.expense = expense }

    package static let schemaName = "Expense"
    package static let columns: [Column<ExpenseListing>] =
        [Column("id", \.expense.id)] + Expense.fields.columns(of: \.expense)
}

package struct ReportListing: Encodable, Sendable {
    struct Share: Encodable {
        let name: String?
        let spent: String
        let budget: String?

        init(_ share: MonthReport.Share) {
            name = share.name
            spent = share.spent.decimalText
            budget = share.budget?.decimalText
        }
    }

    let month: String
    let currency: Currency
    let spent: String
    let lastMonth: String
    let income: String
    let budget: String?
    let categories: [Share]
    let types: [Share]
    /// By `YYYY-MM`.
    let trend: [String: String]

    package init(_ report: MonthReport) {
        month = report.month.description
        currency = report.currency
        spent = report.total.spent.decimalText
        lastMonth = report.lastMonth.decimalText
        income = report.income.decimalText
        budget = report.total.budget?.decimalText
        categories = report.categories.map(Share.init)
        types = report.types.map(Share.init)
        let months = (-11...0).map { report.month.adding($0).description }
        trend = Dictionary(zip(months, report.trend.map(\.decimalText))) { _, later in later }
    }
}

package struct SetupListing: Encodable, Sendable {
    struct Category: Encodable {
        let name: String
        let budget: String?
    }

    let currency: Currency
    let budget: String?
    let categories: [Category]
    let types: [String]
    let rules: [ExpenseSetup.Rule]

    package init(_ model: ExpensesModel) throws {
        let setup = try model.setup()
        currency = try model.currency()
        budget = setup.budget?.decimalText
        types = setup.types
        rules = setup.rules
        categories = setup.categories.map { Category(name: $0.name, budget: $0.budget?.decimalText) }
    }
}
