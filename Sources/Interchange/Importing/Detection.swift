import Foundation
import Household
import KeepsakeStore

/// Knows a file by its content, never by its name.
enum Detection {
    private static let readable: Message =
        "Keepsake imports task lists, bank statements, workout logs, its own exports and the four tutorial apps' files."
    private static let asPhoto = Message("Put it on a card.", remedy: .addPhoto)
    private static let asCSV: Message = "Open it, and save it as CSV."
    /// Files that people offer and Keepsake does not import, by their first bytes.
    private static let unreadableKinds: [(start: [UInt8], what: Message, advice: Message)] = [
        (
            Array("PK\u{3}\u{4}".utf8), "a spreadsheet such as .xlsx, or another zip archive",
            "Save it as CSV, or unpack it."
        ),
        ([0xD0, 0xCF, 0x11, 0xE0], "an older Excel or Office file", asCSV),
        (Array("%PDF".utf8), "a PDF", "Download the statement as CSV, OFX or QIF instead."),
        (
            Array("SQLite format 3".utf8), "a database",
            Message("If it is a Keepsake backup, restore it.", remedy: .restore)
        ),
        ([0x1F, 0x8B], "compressed with gzip", "Unpack it first."),
        ([0xFF, 0xD8, 0xFF], "a JPEG picture", asPhoto), ([0x89, 0x50, 0x4E, 0x47], "a PNG picture", asPhoto),
    ]

    static func plan(_ file: ImportFile, _ request: ImportRequest) throws -> ImportPlan {
        if file.isFolder, let folder = file.folder { return try FolderReader.plan(folder, named: file.name, request) }
        guard !file.data.isEmpty else { throw Refusal(.invalid, "\(file.name) is empty. Copy it from its app again.") }
        if let kind = unreadableKinds.first(where: { file.data.starts(with: $0.start) }) {
            throw Refusal(.invalid, "\(file.name) is \(kind.what). \(kind.advice)")
        }
        do {
            if WholeExport.recognizes(file.data) { return WholeExport.plan(file, request) }
            if TarArchive.isArchive(file.data) {
                return try FolderReader.plan(ImportFolder(archive: file.data), named: file.name, request)
            }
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
            return try plan(DecodedText(file.data, encoding: request.options[.encoding]), file, request)
        } catch let problem as CodingProblem {
            throw Refusal(.invalid, "\(file.name) cannot be read: \(problem). Copy it from its app again.")
        }
    }

    private static func plan(_ text: DecodedText, _ file: ImportFile, _ request: ImportRequest) throws -> ImportPlan {
        guard !text.isBinary else { throw Refusal(.invalid, "\(file.name) is of no kind that is known. \(readable)") }
        let readers: [(DecodedText, ImportRequest) throws -> ImportPlan?] = [
            OFXReader.plan, QIFReader.plan, CalendarReader.plan, MarkdownFile.plan, WorkoutTable.plan, BankTable.plan,
            TodoText.plan,
        ]
        for reader in readers {
            if let plan = try reader(text, request) { return plan }
        }
        if text.start.hasPrefix("<") {
            throw Refusal(.invalid, "\(file.name) is a web page or another XML file. \(asCSV)")
        }
        throw Refusal(
            .invalid,
            "\(file.name) is JSON of another program, or a table without rows of a date and an amount. \(readable)")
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
