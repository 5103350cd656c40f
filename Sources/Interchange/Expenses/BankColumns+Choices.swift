import Household

/// Tells the user which columns are taken, so that they can be corrected.
extension BankColumns {
    static func choice(of columns: [Column]) -> String {
        columns.map { String($0.number + 1) }.joined(separator: "+")
    }

    func describe(in plan: inout ImportPlan, isAmountChosen: Bool) {
        let alternative = { (columns: [Column]) in
            Choice(Self.choice(of: columns), Message(verbatim: columns.map(\.title).joined(separator: " + ")))
        }
        let all = shape.columns.map { alternative([$0]) }
        plan.choose(.dateColumn, date.map { Self.choice(of: [$0]) }, among: all)
        plan.choose(
            .nameColumn, names.isEmpty ? nil : Self.choice(of: names),
            among: names.count > 1 ? [alternative(names)] + all : all)
        plan.choose(.amountColumn, amount.map { Self.choice(of: [$0]) }, among: all)
        plan.choose(
            .creditColumn, credit.map { Self.choice(of: [$0]) } ?? "none",
            among: [Choice("none", "No column of its own")] + all)
        for fees in shape.columns
        where fees.isFee && fees.number != amount?.number
            && fees.amounts.contains(where: { $0?.isZero == false })
        {
            plan.notes.append("The fees in \(fees.title.quoted) are not added to the amounts.")
        }
        if isAmountDoubtful, !isAmountChosen {
            plan.question = """
                No column looks like money, so this may be no statement. If it is one, name its amounts with \
                \(ImportOption.amountColumn).
                """
        }
        if amount == nil, !shape.body.isEmpty {
            plan.question =
                """
                No row has both a date and an amount that can be read. Write dates as YYYY-MM-DD, or name the columns \
                with \(ImportOption.dateColumn) and \(ImportOption.amountColumn).
                """
        }
    }
}
