import Household

/// Which column plays which part: by the user's word, else by the header, else by the values.
struct BankColumns {
    typealias Column = TableShape.Column

    var date: Column?
    /// The amounts, or money out if `credit` is set.
    var amount: Column?
    var credit: Column?
    var balance: Column?
    var direction: Column?
    var currency: Column?
    var account: Column?
    var status: Column?
    var category: Column?
    /// Joined, they give the name.
    var names: [Column] = []
    /// They give the note, and the name where that is empty.
    var notes: [Column] = []

    private let shape: TableShape

    init(_ shape: TableShape, chosen: (ImportOption) -> String?) throws {
        self.shape = shape
        let all = shape.columns
        let dates = all.filter(\.isDate)
        let named = all.filter { $0.has(.date) && !$0.isMoney }
        let fullest = dates.filter { column in column.dateCount * 10 >= (dates.map(\.dateCount).max() ?? 0) * 9 }
        date =
            try column(chosen(.dateColumn), .dateColumn)
            ?? fullest.first { $0.has(.date) && !$0.has(.laterDate) } ?? fullest.first { $0.has(.date) } ?? fullest
            .first ?? named.first

        findAmounts()
        if let column = try column(chosen(.amountColumn), .amountColumn), column.number != amount?.number {
            credit = column.number == credit?.number ? amount : nil
            amount = column
        }
        if let choice = chosen(.creditColumn) { credit = choice == "none" ? nil : try column(choice, .creditColumn) }

        let texts = all.filter { $0.isText && $0.number != date?.number }
        direction =
            texts.first { $0.filled.allSatisfy { HintWords.outLabel.isAll(of: $0) || HintWords.inLabel.isAll(of: $0) } }
            ?? all.first { !$0.filled.isEmpty && $0.cells.allSatisfy { $0 == "+" || $0 == "-" } }
            ?? texts.first {
                $0.filled.count(where: HintWords.outLabel.isAll) * 2 > $0.filled.count
                    && $0.filled.contains(where: HintWords.inLabel.isAll)
            }
        let currencies = texts.filter {
            !$0.has(.aside) && $0.filled.count { Currency(code: $0) != nil } * 3 >= $0.filled.count * 2
        }
        currency = currencies.min {
            abs($0.number - (amount?.number ?? 0)) + $0.variety * 100 < abs($1.number - (amount?.number ?? 0)) + $1
                .variety * 100
        }
        status = texts.first { $0.has(.status) }
        category = all.first { $0.has(.category) && !$0.isNumber }
        account =
            all.first {
                $0.has(.account) && !$0.has(.otherParty) && !$0.has(.currency) && !$0.isMoney && !$0.isDate
                    && !$0.filled.isEmpty && $0.variety <= 12
            }
            ?? all.first.flatMap {
                $0.variety == 1 && !$0.isDate && !$0.isMoney && $0.filled[0].count(where: \.isASCIIDigit) >= 8
                    ? $0 : nil
            }

        let taken = [direction, currency, status, category, account].map { $0?.number }
        findNames(
            among: texts.filter {
                !taken.contains($0.number) && (!$0.has(.account) || $0.has(.payee) && $0.has(.otherParty))
            })
        if let choice = chosen(.nameColumn) {
            let columns =
                try (try? column(choice, .nameColumn)).map { [$0] }
                ?? choice.split(separator: "+").compactMap { try column(String($0), .nameColumn) }
            notes = (names + notes).filter { old in !columns.contains { $0.number == old.number } }
            names = columns
        }
    }

    private func column(_ choice: String?, _ option: ImportOption) throws -> Column? {
        guard let choice else { return nil }
        guard
            let column = shape.columns.first(where: { $0.header.isSameName(as: choice) || $0.number + 1 == Int(choice) }
            )
        else {
            let known = shape.columns.map { "\($0.number + 1) \($0.header.quoted)" }.joined(separator: ", ")
            throw Refusal(.invalid, "--\(option.name) \(choice.quoted) is no column of this file, which has: \(known).")
        }
        return column
    }

    private mutating func findAmounts() {
        let possible = shape.columns.filter {
            $0.number != date?.number && ($0.isNumber && !$0.isDate || $0.filled.isEmpty)
        }
        // Under such a header, cells that cannot be read are to be reported and not passed over.
        let figures = shape.columns.filter {
            !$0.isDate && $0.filled.allSatisfy { $0.contains(where: \.isNumber) } && ($0.has(.debit) || $0.has(.credit))
        }
        let plain = (possible + figures).filter { !$0.has(.balance) && !$0.has(.aside) && !$0.has(.date) }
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
        if let found = signed ?? (out?.isNumber == true && out?.filled.count == out?.cells.count ? out : nil) {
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
        if Self.isMoneyIn(first, beside: second, balance: balance) {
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

    private static func isMoneyIn(_ column: Column, beside other: Column, balance: Column?) -> Bool {
        if column.has(.credit) || other.has(.debit) || column.has(.debit) || other.has(.credit) {
            return column.has(.credit) || other.has(.debit)
        }
        let negatives = [column, other].map { $0.amounts.count { $0?.sign == .minus } * 2 > $0.filled.count }
        if negatives[0] != negatives[1] { return negatives[1] }
        if let balance, let rises = signs(of: values(of: [column, other]), by: balance.amounts) {
            return zip(rises, column.amounts).count { $0 == ($1?.isZero == false) } * 2 > rises.count { $0 != nil }
        }
        // People pay more often than they are paid.
        return column.amounts.count { $0?.isZero == false } < other.amounts.count { $0?.isZero == false }
    }

    /// For each row, whether the balance rose by its amount. Nil unless the balance follows the amounts, in either order.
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

    private mutating func findNames(among texts: [Column]) {
        // A column that says the same in every row names the account, if another with such a header tells the rows apart.
        let differs = { (column: Column) in column.variety > 1 || column.filled.count < column.cells.count }
        let varied =
            texts.contains { differs($0) && ($0.has(.payee) || $0.has(.description)) } ? texts.filter(differs) : texts
        let isUsual = { (column: Column) in column.filled.count * 2 >= column.cells.count }
        let payees = varied.filter { $0.has(.payee) && !$0.has(.aside) }
        let described = varied.filter { $0.has(.description) } + varied.filter { $0.has(.memo) }
        let wordiness = { (column: Column) in
            Set(column.filled).map { min($0.count(where: \.isLetter), 30) }.reduce(0, +)
        }
        guard let best = (payees + described).first(where: isUsual) ?? varied.max(by: { wordiness($0) < wordiness($1) })
        else { return }
        let stem = { (column: Column) in column.words.filter(\.isLetter) }
        names = stem(best).isEmpty ? [best] : varied.filter { stem($0) == stem(best) }
        notes = (described + payees).distinct(by: \.number).filter { column in
            !names.contains { $0.number == column.number }
        }
    }
}
