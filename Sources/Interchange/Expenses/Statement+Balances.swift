import Expenses
import Household

extension Statement {
    /// Reads each account's opening and closing balances off a column of running ones, where the amounts bear them out.
    ///
    /// - Parameter balances: One for each line, as it is written.
    mutating func takeRunningBalances(_ balances: [Money?]) {
        for (account, offsets) in lines.indices.grouped(by: { lines[$0].account }) {
            guard let own = offsets.largestGroup(by: { lines[$0].entry.amount.currency })?.elements else { continue }
            let rows = own.map { offset in
                BalanceRun.Row(
                    day: lines[offset].entry.date, spent: lines[offset].entry.amount.minorUnits,
                    balance: balances[offset])
            }
            let byDay = { (rows: [BalanceRun.Row]) in rows.sorted { $0.day < $1.day } }
            let orders = [byDay(rows), byDay(rows.reversed())]
            let runs = [false, true].flatMap { isDebt in orders.compactMap { BalanceRun($0, isDebt: isDebt) } }
            guard let best = runs.max(by: { $0.provenCount < $1.provenCount }), best.isProven else { continue }
            stated[account] = StatedAccount(
                kind: best.isDebt ? .card : nil, opening: best.opening, closing: best.closing,
                dayBalances: best.dayBalances)
        }
    }
}

/// One reading of a column of balances.
private struct BalanceRun {
    struct Row {
        let day: Day
        let spent: Int64
        let balance: Money?
    }

    /// Whether the column gives what is owed, as a card's does.
    let isDebt: Bool
    let opening: Money
    let closing: Money
    let provenCount: Int
    let isProven: Bool
    private let rows: [Row]

    /// Those of all days but the last, which the file may have only a part of. None unless every step is proven.
    var dayBalances: [DayBalance] {
        guard provenCount == rows.count(where: { $0.balance != nil }) - 1 else { return [] }
        var balance = opening
        return zip(rows, rows.dropFirst()).compactMap { row, next in
            balance = balance.subtracting(row.spent)
            return row.day == next.day ? nil : DayBalance(day: row.day, balance: balance)
        }
    }

    /// - Parameter rows: The oldest first. Nil if none has a balance.
    init?(_ rows: [Row], isDebt: Bool) {
        var spent: Int64 = 0
        // What each balance says that the account held before the first row.
        let starts = rows.compactMap { row in
            spent &+= row.spent
            return row.balance.map { isDebt ? $0.negated : $0 }?.adding(spent)
        }
        guard let first = starts.first, let last = starts.last else { return nil }
        self.isDebt = isDebt
        self.rows = rows
        opening = first
        closing = last.subtracting(spent)
        provenCount = zip(starts, starts.dropFirst()).count(where: ==)
        isProven = provenCount * 3 >= (starts.count - 1) * 2
    }
}
