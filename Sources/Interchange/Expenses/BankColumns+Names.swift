import Expenses
import Household

/// Finds the columns that say what an entry was.
extension BankColumns {
    mutating func findNames(among texts: [Column]) {
        // A column that is the same in every row names the account, if another such column tells the rows apart.
        let differs = { (column: Column) in column.variety > 1 || column.filled.count < column.cells.count }
        let isLabel = { (text: String) in HintWords.outLabel.isAll(of: text) || HintWords.inLabel.isAll(of: text) }
        let isPayer = { (column: Column) in column.has(.payer) && !column.has(.recipient) && !column.has(.address) }
        let hasRecipient = texts.contains { $0.has(.recipient) && !$0.has(.payer) }
        payer = hasRecipient ? texts.first(where: isPayer) : nil
        // Beside a column for the other party's name, a plain name that never changes is the account holder's.
        let namesOtherParty = shape.columns.contains { $0.has(.payee) && $0.has(.otherParty) }
        let isHolder = { (column: Column) in
            namesOtherParty && column.has(.payee) && !column.has(.otherParty) && !differs(column)
        }
        let others = texts.filter { $0.number != payer?.number && !isHolder($0) }
        let wordy = others.filter { column in
            column.filled.count(where: isLabel) * 2 <= column.filled.count && !Self.holdsTypes(column)
        }
        let candidates = wordy.isEmpty ? others : wordy
        let hasRows = shape.body.count > 2
        let tellsApart = candidates.contains {
            differs($0) && (hasRows && $0.variety == $0.cells.count || $0.has(.payee) || $0.has(.description))
        }
        let varied = tellsApart ? candidates.filter(differs) : candidates
        let isUsual = { (column: Column) in column.filled.count * 2 >= column.cells.count }
        let payees = varied.filter { $0.has(.payee) && !$0.has(.aside) }
        let described = varied.filter { $0.has(.description) } + varied.filter { $0.has(.memo) }
        let wordiness = { (column: Column) in
            Set(column.filled).map { min($0.count(where: \.isLetter), 30) }.reduce(0, +)
        }
        // A tidied name stands before the bank's longer text.
        let mostWords = varied.map(wordiness).max() ?? 0
        let wordiest = varied.first { wordiness($0) * 4 >= mostWords * 3 }
        guard let best = (payees + described).first(where: isUsual) ?? wordiest else { return }
        let stem = { (column: Column) in column.words.filter(\.isLetter) }
        names = stem(best).isEmpty ? [best] : varied.filter { stem($0) == stem(best) }
        notes = (described + payees).distinct(by: \.number).filter { column in
            !names.contains { $0.number == column.number }
        }
    }

    /// Whether it has no header that speaks for it, and only says what kind of payment each row is.
    private static func holdsTypes(_ column: Column) -> Bool {
        guard ![.payee, .description].contains(where: column.has) else { return false }
        return column.values.allSatisfy { $0.words.last.map(HintWords.paymentType.isAll(of:)) == true }
    }

    func name(in row: Table.Row) -> String {
        let name = names.count == 1 ? row[names[0].number] : names.map { row[$0.number] }.joined(separator: " ")
        guard name.isBlank else { return name.singleSpaced }
        let others = (notes + [type].compactMap(\.self)).map { row[$0.number].singleSpaced }
        return others.first { !$0.isEmpty } ?? ""
    }

    /// In a table of shared costs, a payment only moves the amount from one person's column to another's.
    private func isSettlement(_ row: Table.Row) -> Bool {
        guard HintWords.paymentCategory.isAll(of: row[category?.number]),
            let size = AmountText(row[amount?.number])?.estimate
        else { return false }
        let shares = row.cells.dropFirst((amount?.number ?? 0) + 1).compactMap { AmountText($0)?.estimate }
        return shares.contains(size) && shares.contains(-size)
    }

    /// What the file's own category or type makes of an entry, if anything.
    func kind(in row: Table.Row, named name: String, isSpent: Bool) -> Expense.Kind? {
        let category = row[category?.number]
        let type = row[type?.number]
        let isTransfer =
            HintWords.transferCategory.isAll(of: category) || HintWords.conversion.isAll(of: type)
            || !isSpent && HintWords.paymentCategory.isAll(of: category)
        if isTransfer || name.hasPrefix("Transfer : ") || HintWords.conversion.isAll(of: name) { return .transfer }
        if BankLabels.isNeutral(row[direction?.number]) || isSettlement(row) { return .transfer }
        return !isSpent && HintWords.refund.isIn(type) ? .refund : nil
    }
}
