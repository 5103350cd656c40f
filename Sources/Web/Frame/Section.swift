/// A part of the site with a tab and an accent colour of its own.
struct Section: Sendable {
    static let today = Section(name: "today", title: "Today", path: "/today", icon: "sun", key: "t")
    static let checklists = Section(name: "checklists", title: "Checklists", path: "/", icon: "checklist", key: "l")
    static let expenses = Section(name: "expenses", title: "Expenses", path: "/expenses", icon: "expenses", key: "e")
    static let workouts = Section(name: "workouts", title: "Workouts", path: "/workouts", icon: "workouts", key: "w")
    static let cards = Section(name: "cards", title: "Cards", path: "/cards", icon: "photos", key: "c")
    static let search = Section(
        name: "search", title: "Search", path: "/search", icon: "search", key: "/", isOnPhone: false)
    static let history = Section(
        name: "history", title: "History", path: "/history", icon: "clock", key: "h", isOnPhone: false)
    static let settings = Section(
        name: "settings", title: "Settings", path: "/settings", icon: "settings", key: "s", isOnPhone: false)
    static let all = [today, checklists, expenses, workouts, cards, search, history, settings]

    /// Names its accent colour in the style sheet.
    let name: String
    let title: String
    let path: String
    let icon: String
    /// Goes there, after `g`.
    let key: String
    /// Whether a phone's tab bar has room for it.
    var isOnPhone = true

    /// The sheet that `?` opens.
    static let shortcuts: HTML = {
        let general = [
            ("Search", "/"), ("Add something", "n"), ("Leave a field", "Esc"), ("Undo, redo", "Ctrl/⌘ Z, with Shift"),
            ("Between rows", "↑ ↓"), ("Move a row", "Alt ↑ ↓"), ("Delete a row", "Delete"),
        ]
        let rows = (general + all.filter { $0.key != "/" }.map { ("Go to \($0.title)", "g, then \($0.key)") }).map {
            "<p>\($0)<kbd>\($1)</kbd></p>" as HTML
        }
        return .sheet(
            id: "shortcuts-sheet", title: "Keyboard shortcuts",
            fields: #"<div class="group panel shortcuts">\#(rows)</div>"#)
    }()
}
