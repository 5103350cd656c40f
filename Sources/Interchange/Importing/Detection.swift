import Foundation
import Household
import KeepsakeStore

/// Knows a file by its content, never by its name.
enum Detection {
    private static let readable: Message =
        "Keepsake imports task lists, bank statements, workout logs, its own exports and the four tutorial apps' files."
    private static let noWorkoutLog: Message =
        "It has no header with a date and an exercise. Name the exercises' column with \(ImportOption.nameColumn)."
    private static var noStatement: Message {
        """
        It is a table without rows of a whole date and an amount. \(readable) To make an item of each line, use \
        \(ImportOption.kind) \(ImportOption.kind.words(for: "todos")).
        """
    }
    private static let zipDepthLimit = 2
    /// A zip with more files is not searched for the one statement among them.
    private static let zipSearchLimit = 10
    private static let asPhoto = Message("Put it on a card.", remedy: .addPhoto)
    /// Files that people offer and Keepsake does not import, by their first bytes.
    private static let unreadableKinds: [(start: [UInt8], what: Message, advice: Message)] = [
        (Array("%PDF".utf8), "a PDF", "Download the statement as CSV, OFX or QIF instead."),
        (
            Array("SQLite format 3".utf8), "a database",
            Message("If it is a Keepsake backup, restore it.", remedy: .restore)
        ),
        ([0x1F, 0x8B], "compressed with gzip", "Unpack it first."),
        ([0xFF, 0xD8, 0xFF], "a JPEG picture", asPhoto), ([0x89, 0x50, 0x4E, 0x47], "a PNG picture", asPhoto),
    ]

    /// - Parameter depth: How many zip archives the file lies in.
    static func plan(_ file: ImportFile, _ request: ImportRequest, depth: Int = 0) throws -> ImportPlan {
        var request = request
        request.fileName = file.name
        if file.isFolder, let folder = file.folder { return try FolderReader.plan(folder, named: file.name, request) }
        guard !file.data.isEmpty else { throw Refusal(.invalid, "\(file.name) is empty. Copy it from its app again.") }
        if let kind = unreadableKinds.first(where: { file.data.starts(with: $0.start) }) {
            throw Refusal(.invalid, "\(file.name) is \(kind.what). \(kind.advice)")
        }
        do {
            if WholeExport.recognizes(file.data) { return WholeExport.plan(file, request) }
            if Archive.isTar(file.data) {
                return try FolderReader.plan(ImportFolder(Archive(file.data)), named: file.name, request)
            }
            if Archive.isZip(file.data) { return try planZip(file, request, depth: depth) }
            if Workbook.isOlderExcel(file.data) { return try Workbook(olderExcel: file.data).plan(file, request) }
            if isPropertyList(file.data) {
                guard let plan = try planPropertyList(file, request) else {
                    throw Refusal(.invalid, "\(file.name) is a property list, but of no app that is known. \(readable)")
                }
                return plan
            }
            if CardReader.recognizes(file.data) {
                var cards = CardReader(folder: file.folder, request: request)
                var plan = try cards.plan(file.data, at: URL(fileURLWithPath: file.name).lastPathComponent)
                plan.groups = cards.groups
                return plan
            }
            return try planText(file, request)
        } catch let problem as CodingProblem {
            throw Refusal(.invalid, "\(file.name) cannot be read: \(problem). Copy it from its app again.")
        }
    }

    private static func planZip(_ file: ImportFile, _ request: ImportRequest, depth: Int) throws -> ImportPlan {
        guard depth < zipDepthLimit else {
            throw Refusal(
                .tooLarge, "Zip archives can lie \(zipDepthLimit) deep, and \(file.name) lies deeper. Unpack it.")
        }
        let archive = try Archive(file.data)
        if let workbook = try Workbook(excel: archive) ?? Workbook(openDocument: archive) {
            return try workbook.plan(file, request)
        }
        let files = try archive.files.sorted { $0.key < $1.key }.map { name, data in
            try ImportFile(name: name, data: data)
        }
        if files.count == 1 { return try plan(files[0], request, depth: depth + 1) }
        if let plan = try planTasks(among: files, request, depth: depth) { return plan }
        let statements = (files.count > zipSearchLimit ? [] : files).compactMap { file -> (String, ImportPlan)? in
            guard let plan = try? plan(file, request, depth: depth + 1) else { return nil }
            return plan.payments.isEmpty && plan.question == nil ? nil : (file.name, plan)
        }
        guard statements.count == 1, case (let name, var plan) = statements[0] else {
            throw Refusal(
                .invalid,
                """
                \(file.name) is a zip archive of \(files.count.counting("file")), and not of one statement. Unpack it, \
                and import each.
                """)
        }
        plan.skipped += files.filter { $0.name != name }.map {
            .init(place: Message(verbatim: $0.name), text: "It was not read.")
        }
        return plan
    }

    /// Todoist's backup has a file for each project, and Google's Takeout one among others.
    private static func planTasks(among files: [ImportFile], _ request: ImportRequest, depth: Int) throws -> ImportPlan?
    {
        var whole: ImportPlan?
        var others: [ImportReport.Line] = []
        for file in files {
            let start = String(decoding: file.data.prefix(200), as: UTF8.self).lowercased()
            let isTasks = start.contains("type,content") || GoogleTasks.marks.contains(where: start.contains)
            guard isTasks else {
                others.append(.init(place: Message(verbatim: file.name), text: "It was not read."))
                continue
            }
            let plan = try plan(file, request, depth: depth + 1)
            if whole == nil { whole = plan } else { whole?.absorb(plan) }
        }
        whole?.skipped += others
        return whole
    }

    private static func planText(_ file: ImportFile, _ request: ImportRequest) throws -> ImportPlan {
        guard !DecodedText.isBinary(file.data) else {
            throw Refusal(.invalid, "\(file.name) is of no kind that is known. \(readable)")
        }
        let text: DecodedText
        do {
            text = try DecodedText(CalendarReader.unfolding(file.data), encoding: request.options[.encoding])
        } catch let refusal as Refusal {
            var plan = ImportPlan(format: "text\(as: "a file's format")")
            plan.choose(.encoding, nil, among: DecodedText.encodings.map(Choice.init(name:)))
            plan.question = refusal.message
            return plan
        }
        let readers: [(kind: String, plan: (DecodedText, ImportRequest) throws -> ImportPlan?)] = [
            ("expenses", OFXReader.plan), ("expenses", QIFReader.plan), ("expenses", CAMTReader.plan),
            ("expenses", MT940Reader.plan), ("todos", CalendarReader.plan), ("todos", GoogleTasks.plan),
            ("todos", MicrosoftToDo.plan), ("todos", Taskwarrior.plan), ("workouts", ActivityFile.plan),
            ("todos", MarkdownFile.plan),
        ]
        for reader in readers where request.options[.kind] ?? reader.kind == reader.kind {
            if let plan = try reader.plan(text, request) { return plan }
        }
        if let workbook = try Workbook(markup: text) { return try workbook.plan(file, request) }
        if var plan = try planTable(.text(text), request) ?? TodoText.plan(text, request) {
            if let kind = request.options[.kind] { plan.choose(.kind, kind) }
            return plan
        }
        if text.start.hasPrefix("<") {
            throw Refusal(.invalid, "\(file.name) is a web page without a table, or another XML file. \(readable)")
        }
        if text.start.hasPrefix("{") || text.start.hasPrefix("[") {
            try WholeExport.refuseIfRearranged(file, text: text)
            throw Refusal(.invalid, "\(file.name) is JSON of another program. \(readable)")
        }
        var plan = ImportPlan(format: "table")
        plan.choose(.kind, request.options[.kind])
        plan.question = request.options[.kind] == "workouts" ? noWorkoutLog : noStatement
        return plan
    }

    /// Nil if it is neither a to-do app's, a workout log nor a statement.
    static func planTable(_ source: TableSource, _ request: ImportRequest) throws -> ImportPlan? {
        switch request.options[.kind] {
        case "expenses": try BankTable.plan(source, request)
        case "workouts": try WorkoutTable.plan(source, request)
        case "todos": try TaskTable.plan(source, request)
        default:
            try TaskTable.plan(source, request) ?? WorkoutTable.plan(source, request) ?? BankTable.plan(source, request)
        }
    }

    static func isPropertyList(_ data: Data) -> Bool {
        let start = String(decoding: data.prefix(4096).filter { $0 > 0x20 && $0 < 0x80 }, as: UTF8.self)
        return data.starts(with: "bplist".utf8) || start.hasPrefix("<") && start.contains("<plist")
    }

    /// An editor that saves XML in another encoding leaves its declaration as it was, so the bytes decide.
    private static func propertyListBytes(of file: ImportFile, _ request: ImportRequest) throws -> Data {
        guard !file.data.starts(with: "bplist".utf8) else { return file.data }
        let markup = try DecodedText(file.data, encoding: request.options[.encoding]).bytes
        let start = markup.firstRange(of: "<plist".utf8)?.lowerBound ?? 0
        return Data(markup[start...])
    }

    /// Nil if it is of no app that is known.
    static func planPropertyList(_ file: ImportFile, _ request: ImportRequest) throws -> ImportPlan? {
        let root = try StoredValue(propertyList: propertyListBytes(of: file, request))
        guard root["$archiver"] == nil else {
            throw Refusal(
                .invalid,
                """
                \(file.name) is an NSKeyedArchiver archive, as very old editions of the Checklists app wrote, and \
                cannot be imported. Paste the items into a list instead, one on each line.
                """)
        }
        let readers: [(StoredValue, ImportRequest) throws -> ImportPlan?] = [
            ChecklistReader.plan, IExpenseFile.plan, HIITFitFiles.history, HIITFitFiles.ratings,
        ]
        let plans = try readers.compactMap { try $0(root, request) }
        guard var plan = plans.first else { return nil }
        for other in plans.dropFirst() { plan.absorb(other) }
        return plan
    }
}
