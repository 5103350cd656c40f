import Expenses
import Household

enum SettingsPage {
    static func page(for visit: Visit) throws -> Page {
        let currency = HTML.select(
            "Currency", name: "currency", options: Currency.common.map { ($0.rawValue, $0.rawValue) },
            selected: try visit.expenses().currency().rawValue,
            attributes: #"id="currency" data-saves="PATCH /api/v1/expense-setup""#)
        let content: HTML = """
            \(.heading("Settings"))
            \(.group(nil, [currency], note: "For new expenses. Those that are there keep their currency."))
            \(.group("Your data", [.linkRow("Import & export", icon: "files", to: "/files")]))
            """
        return Page(section: .settings, title: "Settings", source: "/settings", content: content)
    }
}
