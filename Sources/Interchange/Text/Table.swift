import Foundation
import Household

/// The rows of a CSV or TSV file. Cells are trimmed, and empty rows are left out.
struct Table {
    struct Row {
        /// The line on which it starts.
        let line: Int
        var cells: [String]

        subscript(column: Int?) -> String { column.flatMap { $0 < cells.count ? cells[$0] : nil } ?? "" }

        var place: String { "line \(line)" }
        var text: String { cells.filter { !$0.isEmpty }.joined(separator: ", ") }
    }

    static let separators: KeyValuePairs<String, Unicode.Scalar> = [
        "comma": ",", "semicolon": ";", "tab": "\t", "bar": "|",
    ]
    static let rowLimit = 2_000_000
    static let cellLimit = 30_000_000
    static let columnLimit = 500

    let separator: String
    private(set) var rows: [Row] = []

    /// Reads the text with the separator whose first rows `score` likes best. Nil if it likes none.
    init?(_ text: DecodedText, separator chosen: String?, score: ([Row]) -> Int) throws {
        let scores = Self.separators.filter { chosen == nil || $0.key == chosen }.map { name, mark in
            var scanner = TableScanner(bytes: text.bytes, separator: UInt8(ascii: mark))
            return (name: name, mark: mark, score: score((0..<300).compactMap { _ in scanner.nextRow() }))
        }
        guard let best = scores.max(by: { $0.score < $1.score }), best.score > 0 else { return nil }
        separator = best.name
        var scanner = TableScanner(bytes: text.bytes, separator: UInt8(ascii: best.mark))
        var cellCount = 0
        while let row = scanner.nextRow() {
            cellCount += row.cells.count
            guard rows.count < Self.rowLimit, cellCount <= Self.cellLimit, row.cells.count <= Self.columnLimit else {
                throw Refusal(
                    .tooLarge,
                    """
                    A table can have \(Self.rowLimit.grouped) rows, \(Self.columnLimit) columns and \
                    \(Self.cellLimit.grouped) cells. At \(row.place) this one has more. Split it up.
                    """
                )
            }
            rows.append(row)
        }
        spellSerialDates()
    }

    /// A spreadsheet may save a date as its number of days since 1899. Only a header can say that a number is one.
    private mutating func spellSerialDates() {
        for (offset, header) in rows.prefix(30).enumerated() {
            for column in header.cells.indices
            where header[column].utf8.count < 40 && HintWords.date.isIn(header[column]) {
                for below in (offset + 1)..<rows.count {
                    let text = rows[below][column]
                    guard text.utf8.prefix(while: { $0 != 0x2E && $0 != 0x2C }).count == 5,
                        let serial = Double(text.replacing(",", with: ".")), (30_000..<80_000).contains(serial)
                    else { break }
                    rows[below].cells[column] = Day.epoch.adding(days: Int(serial) - 25_569).description
                }
            }
        }
    }
}
