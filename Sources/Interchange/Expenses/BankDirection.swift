import Household

/// Tells money out from money in.
struct BankDirection {
    let entries: [BankRows.Entry]
    let columns: BankColumns
    let isOwnExport: Bool
    let answers: BankAnswers

    private static let twoColumns: Message = """
        Money out and in have a column each, so \(ImportOption.spent) does not apply. \(ImportOption.amountColumn) names \
        that of money out.
        """

    /// Whether a label means money out. Nil if it is not known.
    static func meaning(of label: String) -> Bool? {
        if label == "-" || label == "+" { return label == "-" }
        // A label may stand in two languages.
        let words = label.words
        guard (1...2).contains(words.count) else { return nil }
        if words.allSatisfy({ HintWords.outLabel.isAll(of: $0) }) { return true }
        return words.allSatisfy({ HintWords.inLabel.isAll(of: $0) }) ? false : nil
    }

    /// Whether a label means money that is neither spent nor received.
    static func isNeutral(_ label: String) -> Bool {
        label == "/" || HintWords.neutralLabel.isAll(of: label)
    }

    func areSpent(plan: inout ImportPlan) -> [Bool] {
        let chosen = answers[.spent]
        guard columns.credit == nil else {
            if chosen != nil { plan.notes.append(Self.twoColumns) }
            return byColumn()
        }
        let negatives = entries.filter { $0.amount.sign == .minus }
        // Rows that are left out show too whether the file has signs.
        let hasSigns = !negatives.isEmpty || columns.amount?.amounts.contains { $0?.sign == .minus } == true
        let isCard = isOwnExport || !negatives.isEmpty && showsPositiveSpending(negatives)
        let spendsPositive = chosen.map { $0 == "positive" } ?? (!hasSigns || isCard)
        if chosen == nil, !spendsPositive, !negatives.isEmpty, negatives.count * 2 < entries.count,
            !showsPositiveIncome()
        {
            let names = entries.filter { $0.amount.sign != .minus }.prefix(3).map(\.name)
            plan.ask(
                .spent,
                "Most amounts are positive, as those of \(names.listing). On a card's statement these are purchases, and on an account's they are income."
            )
        } else {
            plan.choose(.spent, spendsPositive ? "positive" : "negative")
        }
        let labels = BankLabels(columns: columns, answers: answers)
        let rises = !hasSigns && columns.direction == nil && !isOwnExport ? risesOfBalance(&plan) : nil
        let isUnsigned = !hasSigns && rises == nil && !isOwnExport && entries.allSatisfy { $0.amount.sign == .none }
        labels.settleDirection(isUnsigned: isUnsigned, in: &plan)
        let labelled =
            columns.direction ?? (isUnsigned && answers[.directionColumn] == nil ? labels.unexplainedColumn : nil)
        if let labelled, let outLabels = answers[.outLabel].map(LabelList.init),
            isUnsigned || answers[.directionColumn] != nil
        {
            return entries.map { outLabels.contains($0.row[labelled.number]) }
        }
        // A sign wins over a label that contradicts it.
        guard negatives.isEmpty else {
            return entries.map { marked($0) ?? (($0.amount.sign == .minus) != spendsPositive) }
        }
        let hasDebits = entries.contains { $0.amount.sign == .debit }
        let hasCredits = entries.contains { $0.amount.sign == .credit }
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

    /// Whether more than their signs says that the positive amounts are money in.
    private func showsPositiveIncome() -> Bool {
        if columns.balance != nil { return true }
        return entries.contains { entry in
            guard entry.amount.sign != .minus else { return false }
            return entry.amount.sign == .plus || label(of: entry) == false
                || entry.row.cells.contains { HintWords.income.isIn($0) }
        }
    }

    private func marked(_ entry: BankRows.Entry) -> Bool? { [.debit: true, .credit: false][entry.amount.sign] }

    private func label(of entry: BankRows.Entry) -> Bool? {
        columns.direction.flatMap { Self.meaning(of: entry.row[$0.number]) }
    }

    /// Unsigned amounts take their direction from a balance that moves both ways.
    private func risesOfBalance(_ plan: inout ImportPlan) -> [Bool?]? {
        guard let balance = columns.balance,
            let rises = BalanceProof.rises(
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
