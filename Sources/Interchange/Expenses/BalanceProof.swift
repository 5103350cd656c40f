import Household

/// A reading of a table's columns that its running balance bears out.
struct BalanceProof {
    typealias Column = TableShape.Column

    /// One column of amounts, or two that take turns.
    let amounts: [Column]
    let balance: Column
    /// Set if the balance moves by these as well.
    let fees: Column?
    /// False if the balance skips some rows.
    let isWhole: Bool

    /// The first of the readings that one of the balances follows, perhaps with one of the `others` as fees.
    init?(readings: [[Column]], balances: [Column], others: [Column] = []) {
        for reading in readings {
            let values = Self.values(of: reading)
            // A sample of a long file has a gap after every hundred rows.
            let wholeCount = values.count { $0 != nil } - 1 - values.count / 100
            for balance in balances where !reading.contains(where: { $0.number == balance.number }) {
                func count(with fees: Column?) -> Int {
                    Self.rises(of: values, fees: fees?.amounts, by: balance.amounts)?.count { $0 != nil } ?? 0
                }
                let plainCount = count(with: nil)
                let taken = (reading + [balance]).map(\.number)
                // Without a header that says so, a column holds fees only if it mends a balance that nearly follows.
                let possible = others.filter { !taken.contains($0.number) && ($0.isFee || plainCount > 0) }
                let provenFees = possible.first { column in
                    let count = count(with: column)
                    return count > plainCount && (column.isFee || count >= wholeCount)
                }
                guard plainCount > 0 || provenFees != nil else { continue }
                amounts = reading
                self.balance = balance
                fees = provenFees
                isWhole = count(with: provenFees) >= wholeCount
                return
            }
        }
        return nil
    }

    /// Each row's amount, from whichever column has one.
    static func values(of columns: [Column]) -> [AmountText?] {
        columns[0].amounts.indices.map { row in columns.lazy.compactMap { $0.amounts[row] }.first { !$0.isZero } }
    }

    /// For each row, whether the balance rose by its amount. Nil unless it follows the amounts, in either order.
    static func rises(of amounts: [AmountText?], fees: [AmountText?]? = nil, by balances: [AmountText?]) -> [Bool?]? {
        func rose(at row: Int, since other: Int) -> Bool? {
            guard balances.indices.contains(other), let now = balances[row], let before = balances[other] else {
                return nil
            }
            let size = abs(amounts[row]?.estimate ?? 0)
            let fee = abs(fees?[row]?.estimate ?? 0)
            let change = now.estimate - before.estimate + fee
            guard size + fee > 0, abs(abs(change) - size) < 0.0005 else { return nil }
            return change > 0.0005
        }
        let count = { (rises: [Bool?]) in rises.count { $0 != nil } }
        let oldestFirst = amounts.indices.map { rose(at: $0, since: $0 - 1) }
        let newestFirst = amounts.indices.map { rose(at: $0, since: $0 + 1) }
        let best = count(newestFirst) > count(oldestFirst) ? newestFirst : oldestFirst
        return count(best) > 0 && count(best) * 3 >= (amounts.count - 1) * 2 ? best : nil
    }
}
