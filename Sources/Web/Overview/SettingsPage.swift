import Expenses
import Household
import Workouts

enum SettingsPage {
    static func page(for visit: Visit) throws -> Page {
        let currency = HTML.select(
            "Currency", name: "currency", options: Currency.common.map { ($0.rawValue, $0.rawValue) },
            selected: try visit.expenses().currency().rawValue,
            attributes: #"id="currency" data-saves="PATCH /api/v1/expense-setup""#)
        let workouts = try visit.workouts()
        let unit = HTML.select(
            "Weights", name: "weightUnit", options: [("kg", "Kilograms"), ("lb", "Pounds")],
            selected: try workouts.weightUnit().rawValue,
            attributes: #"id="unit" data-saves="PATCH /api/v1/workout-setup""#)
        let weekday = HTML.select(
            "Week starts on", name: "firstWeekday", options: [("0", "Monday"), ("5", "Saturday"), ("6", "Sunday")],
            selected: String(try workouts.firstWeekday()),
            attributes: #"id="weekday" data-saves="PATCH /api/v1/workout-setup""#)
        let content: HTML = """
            \(.heading("Settings"))
            \(.group(nil, [currency, unit, weekday], note: "Expenses that are there keep their currency."))
            \(.group("Your data", [.linkRow("Import & export", icon: "files", to: "/files")]))
            """
        return Page(section: .settings, title: "Settings", source: "/settings", content: content)
    }
}
