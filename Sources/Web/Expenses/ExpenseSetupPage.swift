import Expenses
import Household

/// Budgets, categories, rules and types.
enum ExpenseSetupPage {
    static let api = "/api/v1/expense-setup"

    static func page(for visit: Visit) throws -> Page {
        let model = try visit.expenses()
        let setup = try model.setup()
        let currency = try model.currency()
        let typed = { (budget: Money?) in budget?.typed(in: visit.context.locale) ?? "" }
        let budget = HTML.input(
            "All spending (\((setup.budget?.currency ?? currency).rawValue))", name: "budget",
            [
                .id("budget"), .keyboard(.decimal), .placeholder("No budget"), .value(typed(setup.budget)),
                .saves(to: api),
            ]
        )
        let categories = setup.categories.enumerated().map { series, category in
            let fields = Attribute.fields([
                "name": category.name, "oldName": category.name, "budget": typed(category.budget),
            ])
            let words: HTML = """
                <button class="row-main" data-create="category-sheet"\([fields])>\(Chart.dot(series: series))\
                <span class="words">\(category.name)</span>\
                <span class="count">\(category.budget?.formatted(in: visit.context.locale) ?? "No budget")\
                </span></button>
                """
            return row(words, named: category.name, deletedAt: "\(api)/categories".withQuery(["name": category.name]))
        }
        let rules = setup.rules.map { rule in
            let effect = [rule.category, rule.isTransfer ? "Transfer" : nil].sentence() ?? ""
            let words: HTML = """
                <div class="row-main"><span class="words">Name contains \(rule.text.quoted)</span><span class="count">\
                \(effect)</span></div>
                """
            return row(words, named: rule.text, deletedAt: "\(api)/rules/\(rule.id)")
        }
        let types = setup.types.map {
            row(#"<div class="row-main">\#($0)</div>"#, named: $0, deletedAt: "\(api)/types".withQuery(["name": $0]))
        }
        let ruleNote: Message = "A rule sorts imported and new expenses by their names."
        let content: HTML = """
            \(.expenseHeading(current: "/expenses/setup", month: nil))
            \(.group("Monthly budget", [budget]))
            \(.group("Categories", categories + [.addRow("New category", sheet: "category-sheet")]))
            \(.group("Rules", rules + [.addRow("New rule", sheet: "rule-sheet")], note: ruleNote))
            \(.group("Types", types + [.addRow("New type", sheet: "type-sheet")]))
            """
        return Page(
            tab: .expenses, title: "Budgets", source: "/expenses/setup", content: content,
            extras: sheets(setup, currency))
    }

    private static func row(_ words: HTML, named name: String, deletedAt url: String) -> HTML {
        """
        <div class="row entry">\(words)<button class="icon-button" data-intent="DELETE \(url)" data-toast \
        aria-label="Delete \(name)" \
        title="Delete">\(.icon("trash"))</button></div>
        """
    }

    private static func sheets(_ setup: ExpenseSetup, _ currency: Currency) -> HTML {
        let budget = HTML.input(
            "Monthly budget (\(currency))", name: "budget", [.keyboard(.decimal), .placeholder("None")])
        let category: HTML = """
            \(.nameField(placeholder: "Category name"))<input type="hidden" name="oldName">\(.group(nil, [budget]))
            """
        let rule = HTML.group(
            nil,
            [
                .control(.ruleText, [.required, .placeholder("Some text"), .autofocus]),
                .select(Expense.fields.parameters["category"], options: setup.categoryOptions + [Choice("", "None")]),
                .control(.marksTransfer),
            ])
        let type = HTML.nameField(placeholder: "Type name")
        return """
            \(.createSheet(id: "category-sheet", title: "Category", intent: "POST \(api)/categories", fields: category))
            \(.createSheet(id: "rule-sheet", title: "New rule", intent: "POST \(api)/rules", fields: rule))
            \(.createSheet(id: "type-sheet", title: "New type", intent: "POST \(api)/types", fields: type))
            """
    }
}
