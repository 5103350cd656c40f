import Household

/// Two columns of amounts that are equal in the rows of one currency, and differ in those of all others.
struct Conversion {
    typealias Column = TableShape.Column

    /// What was asked for, in the `currencies`.
    let foreign: Column
    let currencies: Column
    /// What the account paid, in its `currency`.
    let own: Column
    let currency: String

    /// - Parameter isOwn: Whether the amounts are known to be the account's. Else the foreign ones are those beside
    ///   the currencies.
    init?(of amounts: Column, isOwn: Bool, among all: [Column]) {
        let others = all.filter { $0.number != amounts.number && $0.mayHoldPayments }
        for currencies in all.filter({ $0.variety > 1 && $0.namesCurrencies }).prefix(4) {
            for other in others.prefix(8) {
                guard let currency = Self.currency(in: currencies, where: amounts, equals: other) else { continue }
                // A currency more often follows its amount.
                let distance = { (column: Column) in abs(2 * (currencies.number - column.number) - 1) }
                let isForeign = !isOwn && distance(amounts) < distance(other)
                (foreign, own) = isForeign ? (amounts, other) : (other, amounts)
                self.currencies = currencies
                self.currency = currency
                return
            }
        }
        return nil
    }

    /// Whether the account's amounts can stand for the foreign ones, in every row and with the same signs.
    var isWhole: Bool { zip(foreign.amounts, own.amounts).allSatisfy { $0 == nil || $0?.sign == $1?.sign } }

    private static func currency(in currencies: Column, where amounts: Column, equals other: Column) -> String? {
        var equal: Set<String> = []
        var differing: Set<String> = []
        for (currency, pair) in zip(currencies.cells, zip(amounts.amounts, other.amounts)) {
            guard let left = pair.0, let right = pair.1, !left.isZero, !right.isZero else { continue }
            if abs(left.estimate) == abs(right.estimate) { equal.insert(currency) } else { differing.insert(currency) }
        }
        return equal.count == 1 && !differing.isEmpty && equal.isDisjoint(with: differing) ? equal.first : nil
    }
}
