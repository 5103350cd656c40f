import Foundation
import Household
import KeepsakeStore

/// Knows a file by its content, never by its name.
enum Detection {
    private static let readable =
        "Keepsake imports bank statements (CSV, OFX, QIF), workout logs (CSV) and the files of the Checklist, iExpense and HIITFit apps."
    private static let asCSV = "Open it, and save it as CSV."
    private static let strangers: [(start: [UInt8], what: String, advice: String?)] = [
        (
            Array("PK\u{3}\u{4}".utf8), "a spreadsheet such as .xlsx, or another zip archive",
            "Save it as CSV, or unpack it."
        ),
        ([0xD0, 0xCF, 0x11, 0xE0], "an older Excel or Office file", asCSV),
        (Array("%PDF".utf8), "a PDF", "Download the statement as CSV, OFX or QIF instead."),
        (Array("SQLite format 3".utf8), "a database", "If it is a Keepsake backup, use `keepsake restore`."),
        ([0x1F, 0x8B], "compressed with gzip", "Unpack it first."),
        ([0xFF, 0xD8, 0xFF], "a JPEG picture", nil), ([0x89, 0x50, 0x4E, 0x47], "a PNG picture", nil),
    ]

    static func plan(_ file: ImportFile, _ reading: Reading) throws -> ImportPlan {
        guard !file.data.isEmpty else { throw Refusal(.invalid, "\(file.name) is empty. Copy it from its app again.") }
        if let stranger = strangers.first(where: { file.data.starts(with: $0.start) }) {
            throw Refusal(.invalid, "\(file.name) is \(stranger.what). \(stranger.advice ?? readable)")
        }
        do {
            if file.data.starts(with: "bplist".utf8) {
                return try plan(StoredValue(propertyList: file.data), file, reading)
            }
            return try plan(DecodedText(file.data, encoding: reading.options[.encoding]), file, reading)
        } catch let problem as CodingProblem {
            throw Refusal(.invalid, "\(file.name) cannot be read: \(problem). Copy it from its app again.")
        }
    }

    private static func plan(_ text: DecodedText, _ file: ImportFile, _ reading: Reading) throws -> ImportPlan {
        let start = text.start
        if start.hasPrefix("<"), start.contains("<plist") {
            // An editor that saves XML in another encoding leaves its declaration as it was, so the bytes decide.
            let markup = text.bytes[(text.bytes.firstRange(of: "<plist".utf8)?.lowerBound ?? 0)...]
            return try plan(StoredValue(propertyList: Data(markup)), file, reading)
        }
        guard !text.isBinary else { throw Refusal(.invalid, "\(file.name) is of no kind that is known. \(readable)") }
        let readers: [(DecodedText, Reading) throws -> ImportPlan?] = [
            OFXReader.plan, QIFReader.plan, WorkoutTable.plan, BankTable.plan,
        ]
        for reader in readers {
            if let plan = try reader(text, reading) { return plan }
        }
        if start.hasPrefix("<") { throw Refusal(.invalid, "\(file.name) is a web page or another XML file. \(asCSV)") }
        throw Refusal(.invalid, "\(file.name) is text, but has no rows with a date and an amount. \(readable)")
    }

    private static func plan(_ root: StoredValue, _ file: ImportFile, _ reading: Reading) throws -> ImportPlan {
        guard root["$archiver"] == nil else {
            throw Refusal(
                .invalid,
                "\(file.name) is an NSKeyedArchiver archive, as very old editions of the Checklists app wrote, and "
                    + "cannot be imported. Paste the items into a list instead, one on each line.")
        }
        let readers: [(StoredValue, Reading) throws -> ImportPlan?] = [
            ChecklistReader.plan, IExpenseFile.plan, HIITFitFiles.history, HIITFitFiles.ratings,
        ]
        let plans = try readers.compactMap { try $0(root, reading) }
        guard var plan = plans.first else {
            throw Refusal(.invalid, "\(file.name) is a property list, but of no app that is known. \(readable)")
        }
        for other in plans.dropFirst() { plan.absorb(other) }
        return plan
    }
}
