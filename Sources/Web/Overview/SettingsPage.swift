import Expenses
import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore
import Workouts

struct SettingsPage {
    let visit: Visit

    func page() throws -> Page {
        let place = try visit.store().url?.path ?? ""
        let data: [HTML] = [
            .linkRow("Import & export", icon: "files", to: "/files"),
            .linkRow("History", icon: "clock", to: "/history"),
            .buttonRow("Check and repair", icon: "check", [.data(.posts, "/api/v1/repair")]),
            """
            <p class="field"><span class="words">Everything is saved in<span class="detail">\(place)</span></span></p>
            """,
        ]
        let preferenceNote: Message = "Expenses that are there keep their currency. The theme is this device's own."
        let backupNote: Message =
            "One is made each day, and \(Backups.keptCount) are kept. A restore keeps what it replaces."
        let content: HTML = """
            \(.heading("Settings"))
            \(.group(nil, try preferences(), note: preferenceNote))
            \(.group("Your data", data))
            <section id="devices">\(try DeviceSettings.html(for: visit))</section>\(.insecureNotice)
            <section id="backups">\(.group("Backups", try backups(), note: backupNote))</section>
            """
        return Page(
            tab: .settings, title: "Settings", source: "/settings", content: content, back: ("Today", "/today"),
            extras: DeviceSettings.sheet, script: "settings.js")
    }

    private func preferences() throws -> [HTML] {
        let theme = HTML.preference(
            .theme, options: Theme.choices, selected: try visit.theme().rawValue, savedTo: "/api/v1/theme")
        return try Site.apps.flatMap { app in try app.settingsRows(for: visit) } + [theme]
    }

    private func backups() throws -> [HTML] {
        let context = visit.context
        let rows = try visit.backups.all().enumerated().map { offset, backup -> HTML in
            let date = Date(timeIntervalSince1970: backup.time)
            let title =
                """
                \(Day(date, in: context.timeZone)?.label(in: context) ?? ""), \
                \(TimeOfDay(of: date, in: context.timeZone).label(in: context))
                """
            return """
                <div class="row entry"><div class="row-main"><span id="backup-\(offset)" class="words">\(title)\
                <span class="detail">\(backup.isFromRestore ? "Before a restore" : "Daily") · \
                \((backup.bytes >> 10).grouped) KB</span></span></div>\
                <button class="text-button" data-posts="/api/v1/backups/\(backup.name.percentEncoded)/restore" \
                data-confirm="Put all four apps back as they were at this backup (\(title))?" \
                aria-describedby="backup-\(offset)">Restore</button></div>
                """
        }
        return rows + [
            .buttonRow("Back up now", icon: "copy", [.data(.posts, "/api/v1/backups")])
        ]
    }
}
