import Household
import Interchange

extension Command {
    private static let format = Option(
        name: "--format", value: "F", help: "The kind of file", choices: ExportFormat.all.map(\.name), isRequired: true)
    private static let destination = Option(name: "--to", value: "PATH", help: "Where to write it", isRequired: true)
    private static let exportedList = Option(name: "--list", value: "L", help: "Only this checklist")

    private struct ExportResult: Encodable {
        let path: String
        let records: Int
        let notes: [Message]
    }

    static let export = Command(
        "export", "Write a file that another app opens", options: [format, destination, exportedList, .force],
        examples: ["export --format checklist-plist --list Groceries --to Checklist.plist"]
    ) { call in
        let store = try call.store()
        let file = try ExportFormat.named(call[format] ?? "")
            .file(from: call.household(), options: ExportOptions(list: call[exportedList]))
        let path = try file.write(to: call[destination] ?? "", replacing: call.has(.force), sparing: store)
        try call.show(
            ExportResult(path: path, records: file.recordCount, notes: file.notes),
            or: "Wrote \(file.recordCount.counting("record")) to \(path)")
        for note in file.notes { call.terminal.note(note.description) }
    }
}
