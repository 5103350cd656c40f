import Foundation

/// Writes CSV that a spreadsheet opens as UTF-8, and in which no text becomes a formula.
struct TableWriter {
    enum Cell {
        case text(String)
        /// A number, a day or an id, which needs no guard.
        case plain(String)
    }

    private static let formulaStarts: Set<Unicode.Scalar> = ["=", "+", "-", "@", "\t", "\r", "'"]

    private(set) var data = Data([0xEF, 0xBB, 0xBF])

    init(header: [String]) { add(header.map(Cell.plain)) }

    mutating func add(_ cells: [Cell]) {
        let texts = cells.map { cell in
            switch cell {
            case .plain(let text): return text
            case .text(let text):
                let guarded = text.unicodeScalars.first.map(Self.formulaStarts.contains) == true ? "'" + text : text
                return "\"\(String(decoding: guarded.utf8.flatMap { $0 == 0x22 ? [$0, $0] : [$0] }, as: UTF8.self))\""
            }
        }
        data += (texts.joined(separator: ",") + "\r\n").utf8
    }

    /// A cell's text without the apostrophe that guarded it.
    static func unguarded(_ text: String) -> String {
        let scalars = text.unicodeScalars
        return scalars.first == "'" && scalars.dropFirst().first.map(formulaStarts.contains) == true
            ? String(scalars.dropFirst()) : text
    }
}
