import Household
import Interchange

extension Command {
    private static let path = Argument(name: "PATH", help: "The file. It is known by its content, not its name")
    private static let dryRun = Option(name: "--dry-run", help: "Show what would be imported, and change nothing")
    private static let source = Option(
        name: "--source", value: "NAME", help: "Where the file is from, to tell it from another with equal entries")
    private static let repeats = Option(name: "--include-repeats", help: "Add what an earlier import has added, again")

    static let importFile = Command(
        "import", "Import another app's file, as one step that undo takes back", arguments: [path],
        options: [dryRun, source, repeats], examples: ["import Checklist.plist --dry-run", "import Checklists.plist"]
    ) { call in
        let store = try call.store()
        let options = ImportOptions(source: call[source], includesRepeats: call.has(repeats))
        let importer = Importer(store: store, context: call.context, options: options)
        let plan = try importer.plan(ImportFile(path: call[path], for: store))
        let report = try call.has(dryRun) ? importer.preview(plan) : importer.apply(plan)
        if !call.has(.json) { printGroups(of: report, on: call.terminal) }
        try call.show(report, or: "\(report.summary).\(report.isDryRun ? " Nothing was changed." : "")")
        printLeftOut(of: report, skipsRepeats: !options.includesRepeats, on: call.terminal)
        if !report.problems.isEmpty { call.status = .partial }
    }

    private static let format = Option(
        name: "--format", value: "F", help: "The kind of file", choices: ExportFormat.all.map(\.name), isRequired: true)
    private static let destination = Option(name: "--to", value: "PATH", help: "Where to write it", isRequired: true)
    private static let exportedList = Option(name: "--list", value: "L", help: "Only this checklist")
    private static let force = Option(name: "--force", help: "Replace a file that is there")

    private struct ExportResult: Encodable {
        let path: String
        let records: Int
        let notes: [String]
    }

    static let export = Command(
        "export", "Write a file that another app opens", options: [format, destination, exportedList, force],
        examples: ["export --format checklist-plist --list Groceries --to Checklist.plist"]
    ) { call in
        let store = try call.store()
        let file = try ExportFormat.named(call[format] ?? "")
            .file(from: store, context: call.context, options: ExportOptions(list: call[exportedList]))
        let path = try file.write(to: call[destination] ?? "", replacing: call.has(force), sparing: store)
        try call.show(
            ExportResult(path: path, records: file.recordCount, notes: file.notes),
            or: "Wrote \(file.recordCount.counting("record")) to \(path)")
        file.notes.forEach(call.terminal.note)
    }

    private static func printGroups(of report: ImportReport, on terminal: Terminal) {
        terminal.print(terminal.text("\(report.file): from the \(report.format)", .faint))
        for group in report.groups {
            terminal.print("\(terminal.text(group.title, .bold)): \(group.added.grouped) new")
            guard report.isDryRun else { continue }
            for line in group.first {
                terminal.print(
                    "  \(terminal.text(line.text))\(line.detail.map { terminal.text(" (\($0))", .faint) } ?? "")")
            }
            if group.added > group.first.count {
                terminal.print("  and \((group.added - group.first.count).grouped) more")
            }
        }
    }

    private static func printLeftOut(of report: ImportReport, skipsRepeats: Bool, on terminal: Terminal) {
        report.notes.forEach(terminal.note)
        if skipsRepeats, !report.repeats.isEmpty {
            let shown = 20
            for line in report.repeats.prefix(shown) {
                terminal.note("\(report.file), \(line.place): \(line.text.quoted) was imported before.")
            }
            if report.repeats.count > shown {
                terminal.note("So were \((report.repeats.count - shown).grouped) more, which --json lists.")
            }
            terminal.note("--include-repeats adds them again.")
        }
        for line in report.problems {
            terminal.warn(
                "\(report.file), \(line.place)\(line.detail.map { " (\($0))" } ?? "") is left out: \(line.text)")
        }
        if !report.problems.isEmpty { terminal.note("Mend the file and import it again: nothing will be added twice.") }
    }
}
