/// A part of the site with a tab and an accent colour of its own.
struct Section: Sendable {
    static let checklists = Section(name: "checklists", title: "Checklists", path: "/", icon: "checklist")
    static let files = Section(name: "files", title: "Import & export", path: "/files", icon: "files")
    static let all = [checklists, files]

    /// Names its accent colour in the style sheet.
    let name: String
    let title: String
    let path: String
    let icon: String
}
