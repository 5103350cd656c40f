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
    }

    /// So many rows, from all over the file, show which readings are worth trying on the rest.
    private static let probeSize = 200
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
        for (number, reading) in readings().enumerated() where found.count < order.count {
            guard try number == 0 || isBorneOut(reading, beside: found) else { continue }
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

    /// The present one first, and the least likely last.
    private func readings() -> [Reading] {
        let columns = statement.columns
        // It read all sections as one of them, and may have found no account.
        let named = [request.options.source, request.options.account].compactMap(\.self)
        let sources = statement.sectionSources + named + [statement.layout]
        let present = statement.lines.first.map(source(of:))
        var figures = [Reading()] + sources.distinct(by: \.self).filter { $0 != present }.map { Reading(source: $0) }
        figures.append(Reading(isReversed: true))
        for column in columns.filter({ $0.isNumber && !$0.isDate }).prefix(5) {
            figures += [false, true].map { Reading(amountColumn: column.number, isReversed: $0) }
        }
        for column in columns.filter(\.isDate).prefix(3) {
            figures += [.dmy, .mdy].map { Reading(date: (column.number, $0)) }
        }
        // No table has the last of these columns, so it stands for no name.
        let names = columns.isEmpty ? [] : columns.filter(\.isText).prefix(12).map(\.number) + [Table.columnLimit]
        return figures.flatMap { reading in
            ([nil] + names).map { name in
                var named = reading
                named.nameColumn = name
                return named
            }
        }
    }

    /// A daily fare is found under any date, and a refund under the other sign. So those need more to speak for them.
    private func isBorneOut(_ reading: Reading, beside known: [Int: UUID]) throws -> Bool {
        var ledger = Ledger(store: request.store)
        let step = statement.lines.count / Self.probeSize + 1
        let probes = stride(from: 0, to: statement.lines.count, by: step).map { statement.lines[$0] }
        let affected = probes.filter { figures(of: $0, readAs: reading) != nil }
        let ids = try affected.map { try expense(for: $0, readAs: reading, in: &ledger) }
        let found = zip(affected, ids).filter { $1 != nil }.map(\.0)
        if reading.source != nil, request.options.account != nil, try !isOneAccount(ids, of: affected) { return false }
        let nameCount = Set(found.map(\.writtenName)).count
        let isDoubtful = reading.date != nil || reading.isReversed && reading.amountColumn == nil && known.isEmpty
        guard isDoubtful else { return nameCount > 0 }
        // The other rows are all known, and this reading explains the rest.
        if !known.isEmpty, known.count + found.count == statement.lines.count { return true }
        return nameCount >= (found.count == affected.count ? 2 : 3)
    }

    /// Another account of the bank has the same layout, and shares a payment only by chance.
    private func isOneAccount(_ ids: [UUID?], of lines: [Statement.Line]) throws -> Bool {
        let days = zip(lines, ids).filter { $1 != nil }.map(\.0.entry.date)
        guard let shared = days.extent, let all = lines.map(\.entry.date).extent else { return false }
        guard days.count * 2 > lines.count(where: { shared.contains($0.entry.date) }) else { return false }
        if days.count >= 3 || days.count == lines.count { return true }
        // So few are an overlap only where the earlier file ends and this one starts.
        let others = try request.expenses.expenses(near: all).filter { !ids.contains($0.id) }
        return !others.contains { other in
            other.isImported != false && other.date > all.lowerBound && other.date < all.upperBound
        }
    }

    private func expense(for line: Statement.Line, readAs reading: Reading, in ledger: inout Ledger) throws -> UUID? {
        guard let (day, amount) = figures(of: line, readAs: reading) else { return nil }
        let cell = reading.nameColumn.map { line.row[$0] }
        let names = cell.map { spellings(of: $0).map(\.singleSpaced) } ?? spellings(of: line.writtenName)
        let start = ["record", "Expenses", line.isDated ? day.description : "", "\(amount.decimal)"]
        for spelling in names {
            let noted = try ledger.nextLine(for: start + [spelling], from: reading.source ?? source(of: line))
            if let expense = try ledger.record(of: noted) { return expense }
        }
        return nil
    }

    /// Nil if the reading does not fit the line, or makes nothing else of it.
    private func figures(of line: Statement.Line, readAs reading: Reading) -> (day: Day, amount: Money)? {
        var day = line.entry.date
        var amount = line.writtenAmount
        if let date = reading.date {
            guard let other = DateText(line.row[date.column])?.day(in: date.order), other != day else { return nil }
            day = other
        }
        if let column = reading.amountColumn {
            guard let other = try? AmountText(line.row[column])?.money(in: amount.currency, decimalMark: "."),
                other != amount.magnitude, other.minorUnits != 0
            else { return nil }
            amount = other
        }
        return (day, reading.isReversed ? amount.negated : amount)
    }

    private func source(of line: Statement.Line) -> String {
        let named = [line.firstAccount, line.account, request.options.source].compactMap(\.self).first
        return named ?? statement.layout
    }

    private func spellings(of name: String) -> [String] {
        guard !name.isASCII, !statement.encoding.hasPrefix("utf"),
            let bytes = DecodedText.convert(Data(name.utf8), from: "utf-8", to: statement.encoding)
        else { return [name] }
        let others = Self.encodings.compactMap { DecodedText.convert(Data(bytes), from: $0, to: "utf-8") }
        return ([name] + others.map { String(decoding: $0, as: UTF8.self).singleSpaced }).distinct(by: \.self)
    }
}

extension Statement.Line {
    fileprivate var row: Table.Row { Table.Row(line: 0, cells: cells) }
}
