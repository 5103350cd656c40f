import Household
import Interchange

extension Command {
    private static let path = Argument(name: "PATH", help: "The file. It is known by its content, not its name")
    private static let dryRun = Option(name: "--dry-run", help: "Show what would be imported, and change nothing")
    private static let repeats = Option(name: "--include-repeats", help: "Add what an earlier import has added, again")
    private static let choices = ImportOption.all.map { option in
        Option(
            name: "--\(option.name)",
            value: option == .keepApart ? "KEYS" : option.name.split(separator: "-").last?.uppercased(),
            help: option.help,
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
        var importer = Importer(into: try call.household(), options: options)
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
