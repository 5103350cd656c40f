import Expenses
import Foundation
import HTTP
import Household

extension WebRoute {
    static let expenseAPI = recordAPI + setupAPI

    private static let expenseFields: Set = ["name", "amount", "kind", "type", "date", "category", "currency", "note"]

    private static let recordAPI: [WebRoute] = [
        get("/api/v1/expenses") { visit in
            let query = visit.request.query
            let page = try visit.expenses().page(
                matching: ExpenseFilter { query[$0] }, after: query["after"], limit: visit.pageLength())
            return try Response(items: page.items.map(ExpenseListing.init), next: page.next)
        },
        get("/api/v1/expenses/report") {
            try Response(items: $0.expenses().reports(for: $0.month()).map(ReportListing.init))
        },
        get("/api/v1/expenses/names") { visit in
            try Response(
                items: visit.expenses().suggestions(for: visit.request.query["q"] ?? "").map {
                    ["name": $0, "category": $1]
                })
        },
        get("/api/v1/expenses/{id}") { try Response(encoding: ExpenseListing($0.expenses().expense($0.id()))) },
        intent("POST", "/expenses", fields: expenseFields.union(["id"]), status: 201) {
            try ExpenseListing($0.expenses(for: $1).add($1.texts(), id: $1.newID()))
        },
        intent("POST", "/expenses/recategorize", fields: ["ids", "category"]) { visit, intent in
            let ids: [UUID] = try intent.required("ids")
            try visit.expenses().recategorize(ids, as: intent.optional("category") ?? "")
            return ["count": ids.count]
        },
        intent("PATCH", "/expenses/{id}", fields: expenseFields.union(["isTyping"])) {
            try ExpenseListing($0.expenses(for: $1).edit($0.id(), $1.texts(), isTyping: $1.isTyping()))
        },
        intent("DELETE", "/expenses/{id}") { visit, _ in try ExpenseListing(visit.expenses().delete(visit.id())) },
    ]

    private static let setupAPI: [WebRoute] = [
        get("/api/v1/expense-setup") { try Response(encoding: SetupListing($0.expenses())) },
        setupIntent("PATCH", "", fields: ["currency", "budget"]) { model, _, intent in
            if let code = try intent.text("currency") { try model.setCurrency(code) }
            if let budget = try intent.text("budget") { try model.setBudget(budget) }
        },
        setupIntent("POST", "/categories", fields: ["name", "oldName", "budget"]) { model, _, intent in
            let name: String = try intent.required("name")
            if let old = try intent.text("oldName"), !old.isEmpty, old != name {
                try model.renameCategory(old, to: name)
            }
            if let budget = try intent.text("budget") { try model.setBudget(budget, for: name.asName()) }
            try model.addCategory(name)
        },
        setupIntent("DELETE", "/categories") { model, visit, _ in
            try model.deleteCategory(visit.request.query["name"] ?? "")
        },
        setupIntent("POST", "/types", fields: ["name"]) { model, _, intent in try model.addType(intent.required("name"))
        },
        setupIntent("DELETE", "/types") { model, visit, _ in try model.removeType(visit.request.query["name"] ?? "") },
        setupIntent("POST", "/rules", fields: ["text", "category", "isTransfer"]) { model, _, intent in
            try model.addRule(
                intent.required("text"), category: intent.optional("category"),
                isTransfer: intent.optional("isTransfer") ?? false)
        },
        setupIntent("DELETE", "/rules/{id}") { model, visit, _ in try model.deleteRule(visit.id()) },
    ]

    private static func setupIntent(
        _ method: String, _ pattern: String, fields: Set<String> = [],
        _ action: @escaping @Sendable (ExpensesModel, Visit, Intent) throws -> Void
    ) -> WebRoute {
        intent(method, "/expense-setup" + pattern, fields: fields) { visit, intent in
            let model = try visit.expenses(for: intent)
            try action(model, visit, intent)
            return try SetupListing(model)
        }
    }
}

extension Visit {
    /// The app, ready to read the amount that an intent has.
    fileprivate func expenses(for intent: Intent) throws -> ExpensesModel {
        var context = context
        if intent.isNumber("amount") || intent.isNumber("budget") { context.amountSource = .number }
        return ExpensesModel(store: try store(), context: context)
    }
}
