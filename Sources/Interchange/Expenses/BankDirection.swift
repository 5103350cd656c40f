import Household

/// Tells money out from money in.
struct BankDirection {
    typealias Entry = BankRows.Entry

    private static let twoColumns: Message = """
        Money out and in have a column each, so \(ImportOption.spent) does not apply. \(ImportOption.amountColumn) names \
        that of money out.
        """

    private let entries: [Entry]
    private let columns: BankColumns
    private let isOwnExport: Bool
    private let answers: BankAnswers
    /// Whether each label that is known means money out.
    private var meanings: [String: Bool] = [:]

    init(entries: [Entry], columns: BankColumns, isOwnExport: Bool, answers: BankAnswers) {
        self.entries = entries
        self.columns = columns
        self.isOwnExport = isOwnExport
        self.answers = answers
        guard let direction = columns.direction else { return }
        for label in Set(entries.lazy.map { $0.row[direction.number] }) {
            meanings[label] = BankLabels.meaning(of: label)
        }
    }

    func areSpent(plan: inout ImportPlan) -> [Bool] {
        guard columns.credit == nil else {
            if answers[.spent] != nil { plan.notes.append(Self.twoColumns) }
            return byColumn()
        }
        let negatives = entries.filter { $0.amount.sign == .minus }
        // Rows that are left out show too whether the file has signs.
        let hasSigns = !negatives.isEmpty || columns.amount?.amounts.contains { $0?.sign == .minus } == true
        let isBare = !hasSigns && !isOwnExport && entries.allSatisfy { $0.amount.sign == .none }
        let isLabelled = answers[.directionColumn] ?? answers[.outLabel] != nil
        let rises = hasSigns || isOwnExport || isLabelled || columns.direction != nil ? nil : risesOfBalance(&plan)
        if isLabelled || isBare && rises == nil,
            let (column, outLabels) = BankLabels(columns: columns, answers: answers).outLabels(in: &plan)
        {
            return entries.map { outLabels.contains($0.row[column]) }
        }
        let spendsPositive = settleSign(hasSigns: hasSigns, negatives: negatives, in: &plan)
        // A sign wins over a label that contradicts it.
        guard negatives.isEmpty else {
            return entries.map { marked($0) ?? (($0.amount.sign == .minus) != spendsPositive) }
        }
        let marksDebitsOnly = Set(entries.compactMap(marked)) == [true]
        let goesByWords = isBare && answers[.spent] == nil
        return entries.enumerated().map { offset, entry in
            if let isOut = marked(entry) ?? label(of: entry) { return isOut }
            if entry.amount.sign == .plus { return false }
            if let rose = rises?[offset] { return !rose }
            if goesByWords, isMoneyBack(entry) { return false }
            return spendsPositive && !marksDebitsOnly
        }
    }

    /// Whether the row alone marks money out, which no option and no other row changes. It serves the fingerprint.
    func isWrittenAsOut(_ entry: Entry) -> Bool {
        guard columns.credit == nil else { return !entry.isCredit }
        return marked(entry) ?? (entry.amount.sign == .minus || label(of: entry) == true)
    }

    /// Whether positive amounts are money out. Asks if the signs would make most rows income without other evidence.
    private func settleSign(hasSigns: Bool, negatives: [Entry], in plan: inout ImportPlan) -> Bool {
        let isCard = isOwnExport || !negatives.isEmpty && showsPositiveSpending(negatives)
        let spendsPositive = answers[.spent].map { $0 == "positive" } ?? (!hasSigns || isCard)
        let isMostlyIncome = !spendsPositive && !negatives.isEmpty && negatives.count * 2 < entries.count
        guard answers[.spent] == nil, isMostlyIncome, !showsPositiveIncome() else {
            plan.choose(.spent, spendsPositive ? "positive" : "negative")
            return spendsPositive
        }
        let names = entries.filter { $0.amount.sign != .minus }.prefix(3).map(\.name)
        plan.ask(
            .spent,
            """
            Most amounts are positive, as those of \(names.listing). On a card's statement these are purchases, and on \
            an account's they are income. Which sign has money out?
            """)
        return spendsPositive
    }

    /// In each column the usual sign means what the column says, and the other one is a reversal.
    private func byColumn() -> [Bool] {
        func isMostlyNegative(isCredit: Bool) -> Bool {
            let signs = entries.lazy.filter { $0.isCredit == isCredit }.map(\.amount.sign)
            return signs.count { $0 == .minus } * 2 > signs.count
        }
        let debitsAreNegative = isMostlyNegative(isCredit: false)
        let creditsAreNegative = isMostlyNegative(isCredit: true)
        return entries.map { entry in
            let isReversal = (entry.amount.sign == .minus) != (entry.isCredit ? creditsAreNegative : debitsAreNegative)
            return entry.isCredit == isReversal
        }
    }

    /// A card's statement has purchases positive, and payments and refunds negative.
    private func showsPositiveSpending(_ negatives: [Entry]) -> Bool {
        if let column = columns.amount, column.has(.debit), !column.has(.credit) {
            return negatives.count * 2 <= entries.count
        }
        let labels = negatives.compactMap(label(of:))
        if !labels.isEmpty { return labels.count { !$0 } * 2 > labels.count }
        guard negatives.count * 2 <= entries.count, !entries.contains(where: { $0.amount.sign == .plus }) else {
            return false
        }
        let isPurchase = { (entry: Entry) in HintWords.outLabel.isAll(of: entry.row[columns.type?.number]) }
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

    private func isMoneyBack(_ entry: Entry) -> Bool {
        let texts = [entry.name] + [columns.type, columns.category].map { entry.row[$0?.number] }
        return HintWords.cardPayment.isIn(entry.name) || texts.contains(where: HintWords.moneyBack.starts)
    }

    private func marked(_ entry: Entry) -> Bool? {
        switch entry.amount.sign {
        case .debit: true
        case .credit: false
        default: nil
        }
    }

    private func label(of entry: Entry) -> Bool? { columns.direction.flatMap { meanings[entry.row[$0.number]] } }

    /// Unsigned amounts take their direction from a balance that moves both ways.
    private func risesOfBalance(_ plan: inout ImportPlan) -> [Bool?]? {
        guard let balance = columns.balance, let amount = columns.amount else { return nil }
        // A line with the opening balance is no entry, but tells of the one beside it.
        let rows = columns.shape.body.filter { AmountText($0[balance.number]) != nil }
        let amounts = rows.map { AmountText($0[amount.number], isInStatement: true) }
        guard let found = BalanceProof.rises(of: amounts, by: rows.map { AmountText($0[balance.number]) })
        else { return nil }
        let byLine = Dictionary(zip(rows.map(\.line), found)) { first, _ in first }
        var rises = entries.map { byLine[$0.row.line] ?? nil }
        // One that only rises may be a card's debt.
        let isSavings = entries.count { HintWords.income.isIn($0.name) } * 2 > entries.count
        guard rises.contains(true), rises.contains(false) || isSavings else { return nil }
        plan.notes.append("The amounts have no signs, so the balance tells money in from money out.")
        for offset in rises.indices.filter({ rises[$0] == nil }).prefix(10) {
            let rose = likeliestRise(of: entries[offset], among: rises)
            let direction: Message = rose ? "money in" : "money out"
            plan.notes.append("It says nothing of \(entries[offset].row.place), which is taken as \(direction).")
            rises[offset] = rose
        }
        return rises
    }

    /// As for the other rows with its label or its name, if they all agree.
    private func likeliestRise(of entry: Entry, among rises: [Bool?]) -> Bool {
        let labelled = columns.shape.columns.filter { $0.isText && $0.variety > 1 }.sorted { $0.variety < $1.variety }
        for column in labelled {
            let alike = zip(entries, rises).filter { $0.0.row[column.number] == entry.row[column.number] }
            let directions = Set(alike.compactMap(\.1))
            if directions.count == 1 { return directions == [true] }
        }
        return HintWords.income.isIn(entry.name) || isMoneyBack(entry)
    }
}
