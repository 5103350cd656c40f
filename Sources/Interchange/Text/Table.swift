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

private struct TableScanner {
    private static let quote = UInt8(ascii: "\"")

    let bytes: [UInt8]
    let separator: UInt8
    var offset = 0
    var line = 1

    mutating func nextRow() -> Table.Row? {
        while offset < bytes.count {
            var row = Table.Row(line: line, cells: [])
            repeat {
                let text = cell()
                if row.cells.count <= Table.columnLimit { row.cells.append(text) }
            } while skip(separator)
            _ = skip(0x0D)
            _ = skip(0x0A)
            line += 1
            if row.cells.contains(where: { !$0.isEmpty }) { return row }
        }
        return nil
    }

    private mutating func skip(_ byte: UInt8) -> Bool {
        guard offset < bytes.count, bytes[offset] == byte else { return false }
        offset += 1
        return true
    }

    private func endsCell(at offset: Int) -> Bool {
        offset >= bytes.count || bytes[offset] == separator || bytes[offset] == 0x0A || bytes[offset] == 0x0D
    }

    private mutating func cell() -> String {
        while skip(0x20) {}
        // A spreadsheet's ="0234" keeps the leading zero.
        if bytes[offset...].starts(with: "=\"".utf8) { offset += 1 }
        let text = quotedCell() ?? plainCell()
        let isPadded =
            text.unicodeScalars.first?.properties.isWhitespace == true
            || text.unicodeScalars.last?.properties.isWhitespace == true
        let trimmed = isPadded ? text.trimmingCharacters(in: .whitespacesAndNewlines) : text
        return trimmed.hasPrefix("=\"") && trimmed.hasSuffix("\"") ? String(trimmed.dropFirst(2).dropLast()) : trimmed
    }

    private mutating func plainCell() -> String {
        let start = offset
        while !endsCell(at: offset) { offset += 1 }
        return String(decoding: bytes[start..<offset], as: UTF8.self)
    }

    /// Nil if the opening mark is never closed where a cell ends. It is then a part of the text, and swallows no rows.
    private mutating func quotedCell() -> String? {
        guard offset < bytes.count, bytes[offset] == Self.quote else { return nil }
        var content = [UInt8]()
        var position = offset + 1
        var breaks = 0
        var strays = 0
        while position < bytes.count {
            let byte = bytes[position]
            position += 1
            if byte == 0x0D, position < bytes.count, bytes[position] == 0x0A { continue }
            if byte == 0x0A || byte == 0x0D { breaks += 1 }
            if byte == Self.quote, position < bytes.count, bytes[position] == Self.quote {
                position += 1
            } else if byte == Self.quote {
                let end = bytes[position...].firstIndex { $0 != 0x20 } ?? bytes.count
                if endsCell(at: end) {
                    offset = end
                    line = line + breaks
                    return String(decoding: content, as: UTF8.self)
                }
                strays += 1
            }
            // Some programs do not double the marks inside a cell, which is safe to allow for within one line.
            guard strays == 0 || breaks == 0 && strays < 16 else { return nil }
            content.append(byte == 0x0D ? 0x0A : byte)
        }
        return nil
    }
}
