import Foundation
import Household

package struct SetupListing: Encodable, Sendable {
    struct Category: Encodable {
        let name: String
        let budget: String?
        let rollsOver: Bool
    }

    let currency: Currency
    /// This month's, as are those of the categories.
    let budget: String?
    let rollsOver: Bool
    let categories: [Category]
    let types: [String]
    let rules: [ExpenseSetup.Rule]

    package init(_ model: ExpensesModel) throws {
        let setup = try model.setup()
        currency = try model.currency()
        let month = Month(of: model.context.today)
        budget = setup.wholeBudget.amount(in: month)?.decimalText
        rollsOver = setup.wholeBudget.rollsOver
        types = setup.types
        rules = setup.rules
        categories = setup.categories.map { category in
            let budget = category.wholeBudget
            return Category(
                name: category.name, budget: budget.amount(in: month)?.decimalText, rollsOver: budget.rollsOver)
        }
    }
}
