import Household

/// The values that an option names, between commas and in any letter case.
struct LabelList {
    private let labels: Set<String>

    init(_ answer: String) {
        let parts = answer.split(separator: ",").map(String.init)
        labels = Set((parts + [answer]).map { $0.trimmed.lowercased() })
    }

    func contains(_ value: String) -> Bool { labels.contains(value.lowercased()) }

    /// What a control offers: each value, and all but one.
    static func choices(among values: [String]) -> [Choice] {
        let allButOne = values.map { spared in values.filter { $0 != spared } }.filter { $0.count > 1 }
        return (values.map { [$0] } + allButOne).map { labels in
            Choice(labels.joined(separator: ","), Message(verbatim: labels.joined(separator: ", ")))
        }
    }
}

/// Asks about the columns of labels that could change the money: directions and statuses.
struct BankLabels {
    typealias Column = TableShape.Column

    let columns: BankColumns
    let answers: BankAnswers

    /// - Parameter isUnsigned: Whether nothing else tells money out from money in.
    func settleDirection(isUnsigned: Bool, in plan: inout ImportPlan) {
        let isChosen = answers[.directionColumn] != nil
        guard let column = columns.direction ?? (isUnsigned || isChosen ? unexplainedColumn : nil) else { return }
        guard isUnsigned || isChosen else { return }
        let all = columns.shape.columns.map { Choice(BankColumns.choice(of: [$0]), Message(verbatim: $0.title)) }
        let isNone = answers[.directionColumn] == "none"
        plan.choose(
            .directionColumn, isNone ? "none" : BankColumns.choice(of: [column]),
            among: [Choice("none", "No such column")] + all)
        guard !isNone else { return }
        let values = Array(column.values.prefix(20))
        let choices = LabelList.choices(among: values)
        if let answer = answers[.outLabel] {
            plan.choose(.outLabel, answer, among: choices)
            guard answers.request.options[.outLabel] != nil, !column.values.contains(where: LabelList(answer).contains)
            else { return }
            plan.notes.append("No row has the label \(answer.quoted), so all are money in.")
        } else if !values.allSatisfy({ BankDirection.meaning(of: $0) != nil || BankDirection.isNeutral($0) }) {
            plan.ask(
                .outLabel,
                """
                The amounts have no signs, and \(column.title.quoted) holds \(values.listing). Which mean money out? \
                If it says nothing of that, \(ImportOption.directionColumn) can name another column, or none.
                """, among: choices)
        }
    }

    /// A column of two or three values that plays no other part.
    var unexplainedColumn: Column? {
        let parts = [columns.date, columns.amount, columns.currency, columns.account, columns.category, columns.payer]
        let taken = (parts.compactMap(\.self) + columns.names + columns.notes + columns.statuses).map(\.number)
        let candidates = columns.shape.columns.filter { column in
            guard !taken.contains(column.number), !column.isDate, !column.isMoney else { return false }
            guard (2...3).contains(column.variety), column.filled.count == column.cells.count else { return false }
            let isCode = column.values.allSatisfy { $0.count <= 3 }
            let repeats = column.variety < column.filled.count
            return column.isNumber ? isCode && repeats : isCode || repeats
        }
        return candidates.min { $0.variety < $1.variety }
    }

    func settleStatuses(in plan: inout ImportPlan) {
        let isKnown = { (value: String) in
            HintWords.notBooked.isAll(of: value) || HintWords.booked.isIn(value) && !HintWords.denial.isIn(value)
        }
        let doubtful = columns.statuses.first { column in
            column.has(.status) && (2...12).contains(column.variety) && !column.values.allSatisfy(isKnown)
                && !column.values.allSatisfy { $0.count <= 2 }
        }
        guard let doubtful else { return }
        let choices = [Choice("none", "No other status")] + LabelList.choices(among: doubtful.values)
        guard let answer = answers[.skipStatus] else {
            return plan.ask(
                .skipStatus,
                "\(doubtful.title.quoted) holds \(doubtful.values.listing). Which mean that no money moved, or none?",
                among: choices)
        }
        plan.choose(.skipStatus, answer, among: choices)
    }
}
