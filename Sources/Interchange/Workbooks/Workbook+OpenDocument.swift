import Foundation
import Household

extension Workbook {
    /// Reads an `.ods` file. Nil if the archive is none.
    init?(openDocument archive: Archive) throws {
        let type = "application/vnd.oasis.opendocument.spreadsheet"
        guard archive.files["mimetype"]?.starts(with: type.utf8) == true, let content = archive.files["content.xml"]
        else { return nil }
        self.init()
        var reader = OpenDocumentReader()
        try XMLReader.read(content) { try reader.take($0, into: &self) }
    }
}

private struct OpenDocumentReader {
    private var line = 1
    private var rowCount = 1
    private var column = 0
    private var cellCount = 1
    /// The cell's number or date, which says more than the text that shows it.
    private var value: String?
    private var text = ""
    private var isInParagraph = false
    private var isInComment = false

    mutating func take(_ event: XMLReader.Event, into workbook: inout Workbook) throws {
        switch event {
        case .start("table", let attributes):
            try workbook.startSheet(named: attributes["name"] ?? "")
            line = 1
        case .start("table-row", let attributes):
            rowCount = Self.count(attributes["number-rows-repeated"])
            column = 0
        case .end("table-row"):
            try workbook.endRow(line: line, count: rowCount)
            line += rowCount
        case .start("table-cell", let attributes), .start("covered-table-cell", let attributes):
            cellCount = Self.count(attributes["number-columns-repeated"])
            let number = attributes["value"].map { Workbook.text(ofNumber: $0, in: attributes["currency"]) }
            value = attributes["date-value"] ?? number
            text = ""
        case .end("table-cell"), .end("covered-table-cell"):
            let content = (value ?? text).trimmed
            for offset in 0..<(content.isEmpty ? 0 : cellCount) {
                try workbook.put(content, inColumn: column + offset, ofLine: line)
            }
            column += cellCount
        default:
            takeText(event)
        }
    }

    private mutating func takeText(_ event: XMLReader.Event) {
        switch event {
        case .start("annotation", _): isInComment = true
        case .end("annotation"): isInComment = false
        case _ where isInComment: break
        case .start("p", _): isInParagraph = true
        case .end("p"):
            isInParagraph = false
            text += "\n"
        case .start("s", _), .start("tab", _), .start("line-break", _): text += " "
        case .text(let part) where isInParagraph: text += part
        default: break
        }
    }

    private static func count(_ text: String?) -> Int { (text.flatMap { Int($0) } ?? 1).clamped(to: 1...1 << 24) }
}
