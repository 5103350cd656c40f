import Expenses
import Household
import KeepsakeStore

/// How a table's entries are read, once nothing is left to ask.
struct BankReading {
    let columns: BankColumns
    let order: DateText.Order
    let decimalMark: Character
    /// The sign of a fee that is charged.
    let feeSign: Double
    let currency: BankCurrency
    let direction: BankDirection
    /// The one that the title names.
    let account: String?
    let holder: String?
    let own: ExpenseTable.Columns?

    func line(of entry: BankRows.Entry, isSpent: Bool) throws -> Statement.Line {
        let row = entry.row
        guard let day = entry.date.day(in: order) else {
            throw CodingProblem("\(row[columns.date?.number].quoted) is no date in the order \(order)")
        }
        let size = try entry.amount.money(in: currency.of(entry), decimalMark: decimalMark)
        var amount = isSpent ? size : size.negated
        if let fee = AmountText(row[columns.fees?.number]) {
            let units = try fee.money(in: size.currency, decimalMark: decimalMark).minorUnits
            amount.minorUnits += fee.estimate * feeSign < 0 ? -units : units
        }
        var line = Statement.Line(
            place: row.place, entry: .init(name: otherParty(of: entry, isSpent: isSpent), amount: amount, date: day))
        let noteColumns = columns.notes.isEmpty ? [columns.spareName].compactMap(\.self) : columns.notes
        let notes = noteColumns.map { row[$0.number].singleSpaced }
        line.entry.note = notes.filter { !$0.isEmpty && $0 != entry.name }.joined(separator: " · ")
        line.entry.category = columns.category.map { String(row[$0.number].prefix(100)) }
        line.entry.kind = columns.kind(in: row, named: entry.name, isSpent: isSpent)
        line.written = (entry.identity, direction.isWrittenAsOut(entry) ? size : size.negated)
        line.cells = entry.cells
        line.account = columns.account == nil ? account : [row[columns.account?.number], account].sentence()
        try own?.complete(&line, from: row)
        return line
    }

    /// A request for money is sent by the one who receives it, so the holder's name decides before the direction.
    private func otherParty(of entry: BankRows.Entry, isSpent: Bool) -> String {
        let payer = entry.row[columns.payer?.number]
        guard !payer.isEmpty, payer != holder else { return entry.name }
        return isSpent && entry.name != holder ? entry.name : payer
    }
}
