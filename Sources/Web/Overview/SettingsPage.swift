import Expenses
import Foundation
import HTTP
import Household
import KeepsakeStore
import Overview
import Workouts

struct SettingsPage {
    let visit: Visit

    func page() throws -> Page {
        let place = try visit.store().url?.path ?? ""
        let data: [HTML] = [
            .linkRow("Import & export", icon: "files", to: "/files"),
            .linkRow("History", icon: "clock", to: "/history"),
            """
            <p class="field"><span class="words">Everything is saved in<span class="detail">\(place)</span></span></p>
            """,
        ]
        let preferenceNote = "Expenses that are there keep their currency. The theme is this device's own."
        let backupNote = "One is made each day, and \(Backups.keptCount) are kept. A restore keeps what it replaces."
        let content: HTML = """
            \(.heading("Settings"))
            \(.group(nil, try preferences(), note: preferenceNote))
            \(.group("Your data", data))
            <section id="devices">\(try DeviceSettings.html(for: visit))</section>\(.insecureNotice)
            <section id="backups">\(.group("Backups", try backups(), note: backupNote))</section>
            """
        return Page(
            section: .settings, title: "Settings", source: "/settings", content: content, back: ("Today", "/today"),
            extras: DeviceSettings.sheet, script: "settings.js")
    }

    private func preferences() throws -> [HTML] {
        func select(
            _ title: String, _ name: String, at path: String, _ options: HTML.Options, selected: String?
        ) -> HTML {
            .select(
                title, name: name, options: options, selected: selected,
                attributes: #"id="\#(name)" data-saves="PATCH /api/v1/\#(path)""#)
        }
        let workouts = try visit.workouts()
        return try [
            select(
                "Currency", "currency", at: "expense-setup", Currency.common.map { ($0.rawValue, $0.rawValue) },
                selected: visit.expenses().currency().rawValue),
            select(
                "Weights", "weightUnit", at: "workout-setup", [("kg", "Kilograms"), ("lb", "Pounds")],
                selected: workouts.weightUnit().rawValue),
            select(
                "Week starts on", "firstWeekday", at: "workout-setup",
                [("0", "Monday"), ("5", "Saturday"), ("6", "Sunday")], selected: String(workouts.firstWeekday())),
            select(
                "Theme", "theme", at: "theme", Theme.allCases.map { ($0.rawValue, $0.rawValue.asSentence) },
                selected: visit.theme().rawValue),
        ]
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
            #"<button class="field action" data-posts="/api/v1/backups">\#(.icon("copy"))Back up now</button>"#
        ]
    }
}
