import Expenses
import Foundation
import Household

/// What a rule would change of the expenses that are there, and the button that does it.
enum RulePage {
    private static let shownCount = 20

    static func page(for visit: Visit) throws -> Page {
        let model = try visit.expenses()
        let id = try visit.id()
        let rule = try model.rule(id)
        let changed = try model.expenses(changedByRule: id)
        let apply = HTML.buttonRow(
            "Apply to \(changed.count.counting("expense"))", icon: "check",
            [.id("apply-rule"), .sends("POST", "\(ExpenseSetupPage.api)/rules/\(id)/apply"), .toast])
        let rows = changed.suffix(shownCount).reversed().map { HTML.briefRow(of: $0, in: visit.context) }
        let nothing = HTML.emptyState(
            icon: "check", title: "Nothing to change", advice: "Every expense that it matches agrees with it.")
        let title: Message? = rows.count < changed.count ? "The latest of them" : nil
        let changes: HTML = "\(.group(nil, [apply]))\(.group(title, rows))"
        let back: (title: Message, path: String) = ("Budgets", "/expenses/setup")
        let content: HTML = """
            \(.wayBack(back))\(.heading(rule.condition, subtitle: rule.effect))
            \(changed.isEmpty ? nothing : changes)
            """
        return Page(tab: .expenses, title: "Rule", source: "/expenses/rules/\(id)", content: content, back: back)
    }
}
