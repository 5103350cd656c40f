import Household

/// Finds the columns of money, and the balance that proves them.
extension BankColumns {
    mutating func findAmounts() {
        let possible = shape.columns.filter {
            $0.number != date?.number && ($0.isNumber && !$0.isDate || $0.filled.isEmpty)
        }
        // Under such a header, cells that cannot be read are to be reported and not passed over.
        let figures = shape.columns.filter {
            !$0.isDate && $0.filled.allSatisfy { $0.contains(where: \.isNumber) } && ($0.has(.debit) || $0.has(.credit))
        }
        let plain = (possible + figures).filter { !$0.has(.balance) && !$0.has(.aside) && !$0.isFee && !$0.has(.date) }
        balance = possible.first { $0.has(.balance) && $0.isNumber }
        let out = plain.first { $0.has(.debit) && !$0.has(.credit) }
        let into = plain.first { $0.has(.credit) && !$0.has(.debit) }
        let signed = plain.filter {
            $0.isNumber && $0.has(.debit) == $0.has(.credit) && ($0.has(.amount) || $0.has(.debit))
        }.max { $0.filled.count < $1.filled.count }
        if let out, let into, out.filled.count + into.filled.count >= max(signed?.filled.count ?? 0, 1) {
            amount = out
            credit = into
            return
        }
        let alone = out.flatMap { out in
            out.isNumber && out.filled.count * 2 > out.cells.count
                && !possible.contains { Self.areComplements(out, $0) } ? out : nil
        }
        if let found = signed ?? alone {
            return amount = found
        }

        var numbers = possible.filter { $0.isNumber && !$0.has(.balance) }
        if numbers.contains(where: \.isMoney) { numbers.removeAll { !$0.isMoney && !Self.couldBeAmounts($0) } }
        numbers = Array(numbers.prefix(12))
        let pairs = numbers.flatMap { left in
            numbers.filter { $0.number > left.number && Self.areComplements(left, $0) }.map { [left, $0] }
        }
        let readings = pairs + numbers.sorted { Self.likeness($0) > Self.likeness($1) }.map { [$0] }
        let balances = balance.map { [$0] } ?? numbers
        let proven = readings.lazy.compactMap { reading in
            balances.first { column in
                !reading.contains { $0.number == column.number }
                    && Self.signs(of: Self.values(of: reading), by: column.amounts) != nil
            }.map { (reading, $0) }
        }.first
        guard let reading = proven?.0 ?? readings.first else { return }
        amount = reading[0]
        credit = reading.dropFirst().first
        balance = proven?.1 ?? balance
        guard let first = amount, let second = credit else { return }
        if isMoneyIn(first, beside: second) {
            amount = second
            credit = first
        }
    }

    private static func couldBeAmounts(_ column: Column) -> Bool {
        column.filled.count < column.cells.count
            && column.filled.allSatisfy { $0.count < 7 && ($0 == "0" || !$0.hasPrefix("0")) }
    }

    private static func likeness(_ column: Column) -> Int {
        let amounts = column.amounts.compactMap(\.self)
        let isSerial =
            column.filled.contains { $0.count > 8 || $0.hasPrefix("0") }
            || zip(amounts, amounts.dropFirst()).allSatisfy { abs($0.estimate - $1.estimate) == 1 }
        return (column.isMoney ? 8 : isSerial ? -8 : 0) + (amounts.count * 10 >= column.cells.count * 9 ? 4 : 0)
            + (amounts.contains { $0.sign != .none } ? 2 : 0) + (amounts.allSatisfy(\.isZero) ? -16 : 0)
    }

    /// Whether each row has an amount in exactly one of the two.
    private static func areComplements(_ left: Column, _ right: Column) -> Bool {
        let used = zip(left.amounts, right.amounts).map { ($0?.isZero == false, $1?.isZero == false) }
        return used.count { $0 != $1 } * 10 >= used.count * 9 && used.contains { $0.0 } && used.contains { $0.1 }
    }

    private static func values(of columns: [Column]) -> [AmountText?] {
        columns[0].amounts.indices.map { row in columns.lazy.compactMap { $0.amounts[row] }.first { !$0.isZero } }
    }

    private func isMoneyIn(_ column: Column, beside other: Column) -> Bool {
        if column.has(.credit) || other.has(.debit) || column.has(.debit) || other.has(.credit) {
            return column.has(.credit) || other.has(.debit)
        }
        let negatives = [column, other].map { $0.amounts.count { $0?.sign == .minus } * 2 > $0.filled.count }
        if negatives[0] != negatives[1] { return negatives[1] }
        // A card's balance is a debt, so there a purchase makes it rise.
        if let row = shape.columns.compactMap({ $0.cells.firstIndex { HintWords.cardThanks.isIn($0) } }).first {
            return column.amounts[row]?.isZero == false
        }
        if let balance, let rises = Self.signs(of: Self.values(of: [column, other]), by: balance.amounts) {
            return zip(rises, column.amounts).count { $0 == ($1?.isZero == false) } * 2 > rises.count { $0 != nil }
        }
        // People pay more often than they are paid.
        return column.amounts.count { $0?.isZero == false } < other.amounts.count { $0?.isZero == false }
    }

    /// For each row, whether the balance rose by its amount. Nil unless it follows the amounts, in either order.
    static func signs(of amounts: [AmountText?], by balances: [AmountText?]) -> [Bool?]? {
        let readings = [-1, 1].map { step in
            amounts.indices.map { row -> Bool? in
                guard balances.indices.contains(row + step), let amount = amounts[row], !amount.isZero,
                    let now = balances[row], let before = balances[row + step]
                else { return nil }
                let change = now.estimate - before.estimate
                return abs(abs(change) - abs(amount.estimate)) < 0.0005 ? change > 0 : nil
            }
        }
        let best = readings.max { $0.count { $0 != nil } < $1.count { $0 != nil } } ?? []
        let proven = best.count { $0 != nil }
        return proven > 0 && proven * 3 >= (amounts.count - 1) * 2 ? best : nil
    }
}
