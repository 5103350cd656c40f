import Household

/// Tells money out from money in.
struct BankDirection {
    let entries: [BankRows.Entry]
    let columns: BankColumns
    let isOwnExport: Bool

    private static let twoColumns: Message = """
        Money out and in have a column each, so \(ImportOption.spent) does not apply. \(ImportOption.amountColumn) names \
        that of money out.
        """
    private static let mostlyIn: Message = """
        Most rows are read as money in. If they are a card's purchases, choose \(ImportOption.spent) positive, after \
        undoing any import of this file.
        """

    /// - Parameter chosen: The sign of money spent, if the user has named it.
    func areSpent(chosen: String?, plan: inout ImportPlan) -> [Bool] {
        guard columns.credit == nil else {
            if chosen != nil { plan.notes.append(Self.twoColumns) }
            return byColumn()
        }
        let negatives = entries.filter { $0.amount.sign == .minus }
        let spendsPositive =
            chosen.map { $0 == "positive" } ?? (negatives.isEmpty || isOwnExport || showsPositiveSpending(negatives))
        plan.choose(.spent, spendsPositive ? "positive" : "negative")
        if chosen == nil, !spendsPositive, negatives.count * 2 < entries.count { plan.notes.append(Self.mostlyIn) }
        // A sign wins over a label that contradicts it.
        guard negatives.isEmpty else {
            return entries.map { marked($0) ?? (($0.amount.sign == .minus) != spendsPositive) }
        }
        let hasDebits = entries.contains { $0.amount.sign == .debit }
        let hasCredits = entries.contains { $0.amount.sign == .credit }
        let rises = columns.direction == nil && !isOwnExport ? risesOfBalance(&plan) : nil
        return entries.enumerated().map { offset, entry in
            let rose = entry.amount.sign == .plus ? true : rises?[offset]
            return marked(entry) ?? label(of: entry) ?? rose.map(!)
                ?? (hasDebits && !hasCredits ? false : spendsPositive)
        }
    }

    /// Whether the row alone marks money out, which no option and no other row changes. It serves the fingerprint.
    func isWrittenAsOut(_ entry: BankRows.Entry) -> Bool {
        columns.credit == nil
            ? marked(entry) ?? (entry.amount.sign == .minus || label(of: entry) == true) : !entry.isCredit
    }

    /// In each column the usual sign means what the column says, and the other one is a reversal.
    private func byColumn() -> [Bool] {
        let isNegative = [false, true].map { isCredit in
            let own = entries.filter { $0.isCredit == isCredit }
            return own.count { $0.amount.sign == .minus } * 2 > own.count
        }
        return entries.map { !$0.isCredit == (($0.amount.sign == .minus) == isNegative[$0.isCredit ? 1 : 0]) }
    }

    /// A card's statement has purchases positive, and payments and refunds negative.
    private func showsPositiveSpending(_ negatives: [BankRows.Entry]) -> Bool {
        if let column = columns.amount, column.has(.debit), !column.has(.credit) {
            return negatives.count * 2 <= entries.count
        }
        let labels = negatives.compactMap(label(of:))
        if !labels.isEmpty { return labels.count { !$0 } * 2 > labels.count }
        guard negatives.count * 2 <= entries.count else { return false }
        let isPurchase = { (entry: BankRows.Entry) in HintWords.outLabel.isAll(of: entry.row[columns.type?.number]) }
        if entries.count(where: isPurchase) * 2 > entries.count, !negatives.contains(where: isPurchase) { return true }
        return negatives.contains { HintWords.cardPayment.isIn($0.name) }
            || negatives.count { HintWords.refund.isIn($0.name) } * 2 >= negatives.count
    }

    private func marked(_ entry: BankRows.Entry) -> Bool? { [.debit: true, .credit: false][entry.amount.sign] }

    private func label(of entry: BankRows.Entry) -> Bool? {
        guard let text = columns.direction.map({ entry.row[$0.number] }) else { return nil }
        return text == "-" || HintWords.outLabel.isAll(of: text)
            ? true : text == "+" || HintWords.inLabel.isAll(of: text) ? false : nil
    }

    /// Unsigned amounts take their direction from a balance that moves both ways.
    private func risesOfBalance(_ plan: inout ImportPlan) -> [Bool?]? {
        guard let balance = columns.balance,
            let rises = BankColumns.signs(
                of: entries.map(\.amount), by: entries.map { AmountText($0.row[balance.number]) }),
            rises.contains(true), rises.contains(false)
        else { return nil }
        let unknown = zip(entries, rises).filter { $1 == nil }.prefix(10).map(\.0.row.place).joined(separator: ", ")
        plan.notes.append(
            """
            The amounts have no signs, so the balance tells money in from money out. It says nothing of \(unknown), \
            which is taken as money out.
            """
        )
        return rises
    }
}
