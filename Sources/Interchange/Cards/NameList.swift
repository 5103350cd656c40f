import Household

/// Those whom a card is printed for, as they were typed, pasted from a spreadsheet or saved by one.
package struct NameList {
    package let names: [String]

    private static let whole = HintWords(
        """
        name, names, full name, display name, guest name, guest names, recipient name, contact name, \
        first name last name, namen, nom, noms, nombres
        """)
    /// Beside a column of names, "Guests" holds a number.
    private static let people = HintWords("guest, guests, guest list, recipient, recipients")
    private static let first = HintWords("first name, firstname, first, given name, forename, vorname, prénom, nombre")
    private static let last = HintWords(
        "last name, lastname, last, family name, surname, nachname, nom de famille, apellido, apellidos")
    private static let bare = HintWords("name, nom")
    private static let total = HintWords("total, totals, grand total")
    private static let titleRows = 3

    package init(_ text: String) throws {
        let bytes = Array(text.utf8)
        var scanner = TableScanner(bytes: bytes, separator: Self.separator(of: bytes))
        let rows = Array(AnyIterator { scanner.nextRow() })
        let texts: [String]
        if let header = Self.header(in: rows) {
            let body = rows[(header + 1)...]
            let columns = Self.nameColumns(under: rows[header])
            try Self.require(body, toFill: rows[header].cells.count)
            texts = body.map { row in columns.map { row[$0] }.joined(separator: " ") }
        } else {
            try Self.require(rows[...], toFill: 1)
            texts = rows.map(\.text)
        }
        let words = texts.filter { $0.contains(where: \.isLetter) }
        names = words.filter { !Self.total.isAll(of: $0) }.map(\.singleSpaced)
    }

    /// The one that divides a header. Else a comma counts only without a space after it, unlike in "Ann, Bo and Cy".
    private static func separator(of bytes: [UInt8]) -> UInt8 {
        let marks: [Unicode.Scalar] = ["\t", ";", ","]
        let dividesHeader = { (mark: Unicode.Scalar) in
            let rows = Table(startOf: bytes, separator: mark).rows
            return header(in: rows).map { rows[$0].cells.count > 1 } ?? false
        }
        let dividesCells = { (mark: Unicode.Scalar) in
            zip(bytes, bytes.dropFirst()).contains { $0 == UInt8(ascii: mark) && $1 != UInt8(ascii: " ") }
        }
        if let mark = marks.first(where: dividesHeader) { return UInt8(ascii: mark) }
        return UInt8(ascii: marks.first(where: dividesCells) ?? "\t")
    }

    /// The rows above it are a title, and have one cell each. A lone "Guest" below the first row stands for somebody.
    private static func header(in rows: [Table.Row]) -> Int? {
        let start = rows.prefix(titleRows + 1)
        let end = start.firstIndex { $0.filledCount > 1 }.map { $0 + 1 } ?? start.count
        return (0..<end).last { number in
            let row = rows[number]
            let isSure = number == 0 || row.filledCount > 1 || bare.isIn(row.text)
            return isSure && !nameColumns(under: row).isEmpty
        }
    }

    /// Beside a first name, a column that is only called "Name" or "Nom" holds the last name.
    private static func nameColumns(under header: Table.Row) -> [Int] {
        let column = { (words: HintWords) in header.cells.firstIndex(where: words.isAll(of:)) }
        let ways = [[first, last], [first, bare], [whole], [first], [last], [people]].map { $0.map(column) }
        return ways.first { !$0.contains(nil) }?.compactMap(\.self) ?? []
    }

    private static func require(_ rows: ArraySlice<Table.Row>, toFill columns: Int) throws {
        guard let wide = rows.first(where: { $0.filledCount > columns }) else { return }
        throw Refusal(
            .invalid,
            """
            Line \(wide.line) has several columns, and no header says what each holds. Keep only the names, or add a \
            header with “Name”, or with “First name” and “Last name”.
            """)
    }
}

extension Table.Row {
    fileprivate var filledCount: Int { cells.count { !$0.isEmpty } }
}
