import Expenses
import Foundation
import Household
import KeepsakeStore

/// Finds payments in ``Ledger``, where the first release noted them, by a digest of their day, amount and name.
///
/// That import may have taken other columns, another sign or another encoding. So each is tried.
struct LineLedgerSearch {
    /// How a row may have been read. Nil stands for the present reading.
    private struct Reading {
        var nameColumn: Int?
        var date: (column: Int, order: DateText.Order)?
        var amountColumn: Int?
        var isReversed = false
        var source: String?

        var changesFigures: Bool { date != nil || amountColumn != nil || isReversed }
    }

    /// So many rows, from all over the file, show which readings are worth trying on the rest.
    private static let probeSize = 400
    /// The encodings that it guessed among.
    private static let encodings = """
        windows-1252 windows-1250 windows-1254 windows-1251 euc-kr gb18030 euc-jp cp932 iso-8859-1
        """
        .words

    let statement: Statement
    let request: ImportRequest

    /// The expense that it has noted for each line, by the line's offset.
    func expenses() throws -> [Int: UUID] {
        guard try request.store.query(Ledger.lines).first() != nil else { return [:] }
        var ledger = Ledger(store: request.store)
        var found: [Int: UUID] = [:]
        let order = try storedFirst()
        for reading in try [Reading()] + otherReadings().filter(isBorneOut) {
            for offset in order where found[offset] == nil {
                found[offset] = try expense(for: statement.lines[offset], readAs: reading, in: &ledger)
            }
        }
        return found
    }

    /// Of equal entries, those known by their ids are the earlier occurrences, wherever they stand.
    private func storedFirst() throws -> [Int] {
        let stored = try statement.lines.map { line in
            try line.ownID.map { try request.store.contains($0, in: ExpenseStorage.expenses) } == true
        }
        return stored.indices.filter { stored[$0] } + stored.indices.filter { !stored[$0] }
    }

    private func otherReadings() -> [Reading] {
        let columns = statement.columns.prefix(40)
        var figures = [Reading(), Reading(isReversed: true)]
        for column in columns.filter(\.isDate).prefix(3) {
            figures += [.dmy, .mdy].map { Reading(date: (column.number, $0)) }
        }
        for column in columns.filter(\.isMoney).prefix(4) {
            figures += [false, true].map { Reading(amountColumn: column.number, isReversed: $0) }
        }
        let named = columns.filter(\.isText).map { Reading(nameColumn: $0.number) }
        let reversed = named.map { Reading(nameColumn: $0.nameColumn, isReversed: true) }
        // It read all sections as the first, and may have found no account.
        let sources = [statement.firstAccount, request.options.source ?? statement.layout].compactMap(\.self)
        let present = statement.lines.first.map(source(of:))
        let moved = sources.filter { $0 != present }.map { Reading(source: $0) }
        return figures.dropFirst() + named + reversed + moved
    }

    private func source(of line: Statement.Line) -> String {
        let named = line.account ?? request.options.source
        return named ?? statement.layout
    }

    /// A daily fare is found under any date, so other figures need payments of several names to speak for them.
    private func isBorneOut(_ reading: Reading) throws -> Bool {
        var ledger = Ledger(store: request.store)
        let step = statement.lines.count / Self.probeSize + 1
        let probes = stride(from: 0, to: statement.lines.count, by: step).map { statement.lines[$0] }
        let affected = probes.filter { fingerprint(of: $0, readAs: reading) != nil }
        let found = try affected.filter { try expense(for: $0, readAs: reading, in: &ledger) != nil }
        let nameCount = Set(found.map(\.writtenName)).count
        guard reading.changesFigures else { return nameCount > 0 }
        return nameCount >= (found.count == affected.count ? 2 : 3)
    }

    private func expense(for line: Statement.Line, readAs reading: Reading, in ledger: inout Ledger) throws -> UUID? {
        guard let (day, amount, name) = fingerprint(of: line, readAs: reading) else { return nil }
        let start = ["record", "Expenses", line.isDated ? day.description : "", "\(amount.decimal)"]
        for spelling in spellings(of: name) {
            let noted = try ledger.nextLine(for: start + [spelling], from: reading.source ?? source(of: line))
            if let expense = try ledger.record(of: noted) { return expense }
        }
        return nil
    }

    /// Nil if the reading does not fit the line, or makes nothing else of it.
    private func fingerprint(of line: Statement.Line, readAs reading: Reading) -> (Day, Money, name: String)? {
        let row = Table.Row(line: 0, cells: line.cells)
        var day = line.entry.date
        var amount = line.writtenAmount
        if let date = reading.date {
            guard let other = DateText(row[date.column])?.day(in: date.order), other != day else { return nil }
            day = other
        }
        if let column = reading.amountColumn {
            guard let other = try? AmountText(row[column])?.money(in: amount.currency, decimalMark: "."),
                other != amount.magnitude
            else { return nil }
            amount = other
        }
        let name = reading.nameColumn.map { row[$0].singleSpaced } ?? line.writtenName
        return (day, reading.isReversed ? amount.negated : amount, name)
    }

    private func spellings(of name: String) -> [String] {
        guard !name.isASCII, !statement.encoding.hasPrefix("utf"),
            let bytes = DecodedText.convert(Data(name.utf8), from: "utf-8", to: statement.encoding)
        else { return [name] }
        let others = Self.encodings.compactMap { DecodedText.convert(Data(bytes), from: $0, to: "utf-8") }
        return ([name] + others.map { String(decoding: $0, as: UTF8.self).singleSpaced }).distinct(by: \.self)
    }
}
