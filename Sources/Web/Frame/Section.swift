/// A part of the site with a tab and an accent colour of its own.
struct Section: Sendable {
    static let checklists = Section(name: "checklists", title: "Checklists", path: "/", icon: "checklist")
    static let expenses = Section(name: "expenses", title: "Expenses", path: "/expenses", icon: "expenses")
    static let workouts = Section(name: "workouts", title: "Workouts", path: "/workouts", icon: "workouts")
    static let cards = Section(name: "cards", title: "Cards", path: "/cards", icon: "photos")
    static let settings = Section(name: "settings", title: "Settings", path: "/settings", icon: "settings")
    static let all = [checklists, expenses, workouts, cards, settings]

    /// Names its accent colour in the style sheet.
    let name: String
    let title: String
    let path: String
    let icon: String
}
