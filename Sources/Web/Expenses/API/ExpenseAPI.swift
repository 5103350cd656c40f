import Expenses
import Foundation
import HTTP
import Household
import KeepsakeApps

extension Endpoint {
    static let expenses = records + expenseDetails + setup + accounts + review + bills

    private static let fields = Expense.fields.parameters
    private static let filters = ExpenseFilter.fieldNames
    private static let name = Parameter("name", help: "What it is called")
    private static let budget = BudgetChange.parameters
    private static let ids = Parameter("ids", .ids, help: "The expenses")

    private static let records: [Endpoint] = [
        read("/expenses", "Expenses, the latest first", query: filters + paging) { visit in
            let query = visit.request.query
            let filter = try ExpenseFilter(among: visit.roster) { query[$0] }
            let page = try visit.expenses().page(matching: filter, after: query["after"], limit: visit.pageLength())
            return ItemPage(items: page.items.map(visit.listing(of:)), next: page.next)
        },
        read("/expenses/report", "A month's report for each currency", query: ["month"]) { visit in
            try ItemPage(items: visit.expenses().reports(for: visit.month()).map(ReportListing.init))
        },
        read("/expenses/year", "A year's report for each currency", query: ["year"]) { visit in
            let model = try visit.expenses()
            return try ItemPage(items: model.reports(forYear: visit.year()).map { try YearListing($0, model: model) })
        },
        read("/expenses/names", "Known names with their categories", query: ["q"]) { visit in
            let known = try visit.expenses().suggestions(for: visit.request.query["q"] ?? "")
            return ItemPage(items: known.map { name, category in ["name": name, "category": category] })
        },
        read("/expenses/{id}", "One expense") { visit in try visit.listing(of: visit.expenses().expense(visit.id())) },
        intent("POST", "/expenses", "Add an expense", fields: fields + [.newID], status: 201) { visit, intent in
            try visit.listing(of: visit.expenses(for: intent).add(typed: intent.texts(for: fields), id: intent.newID()))
        },
        intent(
            "POST", "/expenses/recategorize", "Give many one category",
            fields: [ids, fields["category"]]
        ) { visit, intent in
            let ids: [UUID] = try intent.required("ids")
            try visit.expenses().recategorize(ids, as: intent.optional("category") ?? "")
            return CountListing(count: ids.count)
        },
        intent("POST", "/expenses/edit", "Change many", fields: [ids] + ExpensesModel.commonFields) { visit, intent in
            let ids: [UUID] = try intent.required("ids")
            try visit.expenses().edit(ids, typed: intent.texts(for: ExpensesModel.commonFields))
            return CountListing(count: ids.count)
        },
        intent("PATCH", "/expenses/{id}", "Change an expense", fields: fields + [.isTyping]) { visit, intent in
            let model = try visit.expenses(for: intent)
            return try visit.listing(
                of: model.edit(visit.id(), typed: intent.texts(for: fields), isTyping: intent.isTyping()))
        },
        intent("DELETE", "/expenses/{id}", "Delete an expense") { visit, _ in
            try visit.listing(of: visit.expenses().delete(visit.id()))
        },
    ]

    private static let setup: [Endpoint] = [
        read("/expense-setup", "Currency, budgets, categories, types and rules") { visit in
            try SetupListing(visit.expenses())
        },
        setupIntent("PATCH", "", "Set the currency or the month's budget", fields: [fields["currency"]] + budget) {
            model, _, intent in
            if let code = try intent.text("currency") { try model.setCurrency(code) }
            try model.changeBudget(of: nil, typed: intent.texts(for: budget))
        },
        setupIntent(
            "POST", "/categories", "Add, rename or budget a category",
            fields: [name, Parameter("oldName", help: "The category to rename")] + budget
        ) { model, _, intent in
            try model.saveCategory(
                intent.required("name"), oldName: intent.text("oldName"), budget: intent.texts(for: budget))
        },
        setupIntent("DELETE", "/categories", "Delete a category", query: ["name"]) { model, visit, _ in
            try model.deleteCategory(visit.request.query["name"] ?? "")
        },
        setupIntent("POST", "/types", "Add a type", fields: [name]) { model, _, intent in
            try model.addType(intent.required("name"))
        },
        setupIntent("DELETE", "/types", "Stop offering a type", query: ["name"]) { model, visit, _ in
            try model.removeType(visit.request.query["name"] ?? "")
        },
        setupIntent("POST", "/rules", "Add a rule", fields: [.ruleText, fields["category"], .marksTransfer]) {
            model, _, intent in
            let isTransfer = try intent.optional("isTransfer") ?? false
            try model.addRule(intent.required("text"), category: intent.optional("category"), isTransfer: isTransfer)
        },
        setupIntent("DELETE", "/rules/{id}", "Delete a rule") { model, visit, _ in try model.deleteRule(visit.id()) },
        read("/expense-setup/rules/{id}/changes", "How many expenses a rule would change") { visit in
            try CountListing(count: visit.expenses().expenses(changedByRule: visit.id()).count)
        },
        intent("POST", "/expense-setup/rules/{id}/apply", "Apply a rule to the expenses that are there") { visit, _ in
            try CountListing(count: visit.expenses().applyRule(visit.id()))
        },
    ]

    private static func setupIntent(
        _ method: String, _ path: String, _ summary: String, query: [String] = [], fields: [Parameter] = [],
        _ action: @escaping @Sendable (ExpensesModel, Visit, Intent) throws -> Void
    ) -> Endpoint {
        intent(method, "/expense-setup" + path, summary, query: query, fields: fields) { visit, intent in
            let model = try visit.expenses(for: intent)
            try action(model, visit, intent)
            return try SetupListing(model)
        }
    }
}

extension Parameter {
    static let ruleText = Parameter("text", label: "Name contains", help: "What a name must contain")
    static let marksTransfer = Parameter(
        "isTransfer", .flag, label: "Mark as a transfer", help: "Whether what it matches is a transfer")
}

extension Visit {
    /// The app, ready to read the amount that an intent has.
    func expenses(for intent: Intent) throws -> ExpensesModel {
        let hasNumber = ["amount", "budget", "charged", "received", "balance", "owed"].contains(where: intent.isNumber)
        guard hasNumber else { return try expenses() }
        return ExpensesModel(try household().store.changingContext { $0.amountSource = .number })
    }

    func listing(of expense: Expense) -> ExpenseListing { ExpenseListing(expense, among: roster) }
}
