import Foundation
import Household
import KeepsakeStore

/// Knows a file by its content, never by its name.
enum Detection {
    private static let readable = "Keepsake imports the Checklist app's Checklist.plist and Checklists.plist."

    private static let knownStrangers: [(start: String, what: String)] = [
        ("PK\u{3}\u{4}", "a zip archive or an office document"), ("%PDF", "a PDF"), ("SQLite format 3", "a database"),
    ]

    static func plan(_ file: ImportFile, in context: Context) throws -> ImportPlan {
        guard !file.data.isEmpty else { throw Refusal(.invalid, "\(file.name) is empty. Copy it from its app again.") }
        guard let root = try propertyList(in: file) else {
            let what =
                knownStrangers.first { file.data.starts(with: $0.start.utf8) }?.what ?? "of no kind that is known"
            throw Refusal(.invalid, "\(file.name) is \(what). \(readable)")
        }
        guard root["$archiver"] == nil else {
            throw Refusal(
                .invalid,
                "\(file.name) is an NSKeyedArchiver archive, as very old editions of the Checklists app wrote, and "
                    + "cannot be imported. Paste the items into a list instead, one on each line.")
        }
        guard let plan = ChecklistReader(context: context).plan(root) else {
            throw Refusal(.invalid, "\(file.name) is a property list, but holds no checklist. \(readable)")
        }
        return plan
    }

    private static func propertyList(in file: ImportFile) throws -> StoredValue? {
        let isBinary = file.data.starts(with: "bplist".utf8)
        let start = String(decoding: file.data.prefix(4096).filter { $0 != 0 }, as: UTF8.self)
        guard isBinary || start.contains("<plist") else { return nil }
        do {
            return try StoredValue(propertyList: isBinary ? file.data : xmlAsUTF8(file.data))
        } catch let problem as CodingProblem {
            throw Refusal(.invalid, "\(file.name) cannot be read: \(problem). Copy it from its app again.")
        }
    }

    /// An editor that saves XML in another encoding leaves its declaration as it was, so the bytes decide.
    private static func xmlAsUTF8(_ data: Data) throws -> Data {
        let text = try TextDecoding.text(of: data)
        return Data(text[(text.firstRange(of: "<plist")?.lowerBound ?? text.startIndex)...].utf8)
    }
}
