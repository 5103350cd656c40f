import Household
import Interchange

extension Command {
    private static let path = Argument(name: "PATH", help: "The file. It is known by its content, not its name")
    private static let dryRun = Option(name: "--dry-run", help: "Show what would be imported, and change nothing")
    private static let repeats = Option(name: "--include-repeats", help: "Add what an earlier import has added, again")
    private static let choices = ImportOption.all.map { option in
        Option(
            name: "--\(option.name)", value: option.name.split(separator: "-").last?.uppercased(), help: option.help,
            choices: option.values.map(\.value))
    }

    static let importFile = Command(
        "import", "Import another app's file, as one step that undo takes back", arguments: [path],
        options: [dryRun, repeats] + choices,
        examples: [
            "import statement.csv --dry-run", "import statement.csv --date-order dmy --currency EUR",
            "import Checklists.plist",
        ]
    ) { call in
        let store = try call.store()
        let options = try ImportOptions(includesRepeats: call.has(repeats), value: call.option(named:))
        var importer = Importer(store: store, context: call.context, options: options)
        importer.onProgress = call.terminal.showProgress
        let plan = try importer.plan(ImportFile(path: call[path], for: store))
        let report = try call.has(dryRun) ? importer.preview(plan) : importer.apply(plan)
        let printer = ImportPrinter(report: report, terminal: call.terminal)
        if !call.has(.json) { printer.printGroups() }
        try call.show(report, or: "\(report.summary).\(report.isDryRun ? " Nothing was changed." : "")")
        printer.printLeftOut(skipsRepeats: !options.includesRepeats)
        if !report.problems.isEmpty { call.status = .partial }
    }
}

private struct ImportPrinter {
    let report: ImportReport
    let terminal: Terminal

    func printGroups() {
        terminal.print(terminal.text("\(report.file): \(report.format)", .faint))
        for choice in report.choices where report.isDryRun {
            terminal.print(
                """
                  \(choice.title): \(terminal.text(choice.label ?? "none")) \
                \(terminal.text("(--\(choice.option))", .faint))
                """
            )
        }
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

    func printLeftOut(skipsRepeats: Bool) {
        report.notes.forEach(terminal.note)
        for line in report.skipped { terminal.note("\(origin(of: line)) is passed over: \(line.text)") }
        if skipsRepeats, !report.repeats.isEmpty {
            let shown = 20
            for line in report.repeats.prefix(shown) {
                terminal.note("\(origin(of: line)): \(line.text.quoted) was imported before.")
            }
            if report.repeats.count > shown {
                terminal.note("So were \((report.repeats.count - shown).grouped) more, which --json lists.")
            }
            terminal.note("--include-repeats adds them again.")
        }
        for line in report.problems { terminal.warn("\(origin(of: line)) is left out: \(line.text)") }
        if !report.problems.isEmpty { terminal.note("Mend the file and import it again: nothing will be added twice.") }
    }

    private func origin(of line: ImportReport.Line) -> String {
        "\(report.file), \(line.place)\(line.detail.map { " (\($0))" } ?? "")"
    }
}
