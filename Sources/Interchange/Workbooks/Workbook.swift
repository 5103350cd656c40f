import Foundation
import Household
import KeepsakeStore

/// The sheets of a spreadsheet's file, which its reader fills a cell at a time.
struct Workbook {
    struct Sheet {
        let name: String
        var rows: [Table.Row] = []
    }

    static let sheetLimit = 1000

    private(set) var sheets: [Sheet] = []
    private var cells: [String] = []
    private var budget = Table.Budget()

    mutating func startSheet(named name: String) throws {
        guard sheets.count < Self.sheetLimit else {
            throw Refusal(
                .tooLarge, "A workbook can have \(Self.sheetLimit.grouped) sheets. Save the one to import by itself.")
        }
        sheets.append(Sheet(name: name))
    }

    /// Fills a cell of the open row. Columns count from 0.
    mutating func put(_ text: String, inColumn column: Int, ofLine line: Int) throws {
        let text = text.trimmed
        guard !text.isEmpty else { return }
        guard (0..<Table.columnLimit).contains(column) else { throw Table.tooLarge(at: line) }
        if cells.count <= column { cells += repeatElement("", count: column + 1 - cells.count) }
        cells[column] = text
    }

    /// Ends the open row, which may stand for several equal ones.
    mutating func endRow(line: Int, count: Int = 1) throws {
        guard !cells.isEmpty, !sheets.isEmpty else { return }
        guard count <= Table.rowLimit else { throw Table.tooLarge(at: line) }
        let cells = exchange(&cells, with: [])
        for offset in 0..<count {
            let row = Table.Row(line: line + offset, cells: cells)
            try budget.take(row)
            sheets[sheets.count - 1].rows.append(row)
        }
    }

    static func text(ofNumber written: String, in currency: String?) -> String {
        guard let currency, !Currency.meanings(of: currency).isEmpty else { return text(ofNumber: written) }
        return "\(text(ofNumber: written)) \(currency)"
    }

    /// A number as a cell's text, without the noise in a double's last digits.
    static func text(ofNumber written: String) -> String {
        guard let number = Double(written.trimmed), abs(number) < 1e15 else { return written }
        let rounded = (number * 1e6).rounded() / 1e6
        guard rounded != rounded.rounded() else { return String(Int64(rounded)) }
        let text = abs(rounded) < 0.001 ? String(format: "%.6f", rounded) : String(rounded)
        // A fourth decimal shows that the three before it are no thousands.
        return text.utf8.dropLast(3).last == UInt8(ascii: ".") ? text + "0" : text
    }
}
