import Household

/// Which column plays which part: by the user's word, else by the header, else by the values.
struct BankColumns {
    typealias Column = TableShape.Column

    var date: Column?
    /// The amounts, or money out if `credit` is set.
    var amount: Column?
    var credit: Column?
    var balance: Column?
    var proof: BalanceProof?
    var isProvenByStatedBalances = false
    /// Fees that count beside the amounts.
    var fees: Column?
    var direction: Column?
    var currency: Column?
    var account: Column?
    /// They may say that a row was never booked.
    var statuses: [Column] = []
    /// It says yes for a row that is pending.
    var pendingFlag: Column?
    var type: Column?
    /// Who paid, where the names are those of recipients.
    var payer: Column?
    var category: Column?
    /// Joined, they give the name.
    var names: [Column] = []
    /// They give the note, and the name where that is empty.
    var notes: [Column] = []

    let shape: TableShape
    let stated: StatedFigures

    init(_ shape: TableShape, chosen: (ImportOption) -> String?) throws {
        self.shape = shape
        stated = StatedFigures(shape)
        let all = shape.columns
        date = try column(chosen(.dateColumn), .dateColumn) ?? Self.date(among: all)

        findAmounts()
        if let column = try column(chosen(.amountColumn), .amountColumn), column.number != amount?.number {
            credit = column.number == credit?.number ? amount : nil
            amount = column
            proof = nil
            fees = nil
        }
        if let choice = chosen(.creditColumn) { credit = choice == "none" ? nil : try column(choice, .creditColumn) }
        if let choice = chosen(.feeColumn) { fees = choice == "none" ? nil : try column(choice, .feeColumn) }

        let texts = all.filter { $0.isText && $0.number != date?.number }
        direction = Self.direction(among: texts.filter { !$0.has(.circumstance) }, all: all)
        // Beside a column for each direction, words such as "Expense" may be all that names a row.
        if credit != nil, direction?.has(.description) == true { direction = nil }
        if let choice = chosen(.directionColumn) {
            direction = choice == "none" ? nil : try column(choice, .directionColumn)
        }
        let currencies = texts.filter { column in
            !column.has(.aside) && !column.isFee && Self.namesCurrencies(column) && !isOfAnotherAmount(column)
        }
        let remoteness = { [amount] (column: Column) in
            abs(column.number - (amount?.number ?? 0)) + column.variety * 100
        }
        currency = currencies.min { remoteness($0) < remoteness($1) }
        statuses = texts.filter(Self.isStatus)
        pendingFlag = texts.first { HintWords.notBooked.isAll(of: $0.header) }
        type = texts.first { $0.has(.type) && !$0.has(.account) && !$0.has(.currency) }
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

        let taken = ([direction, currency, category, account] + statuses).map { $0?.number }
        findNames(
            among: texts.filter {
                !taken.contains($0.number) && (!$0.has(.account) || $0.has(.payee) && $0.has(.otherParty))
            })
        if let choice = chosen(.nameColumn) {
            let columns =
                try (try? column(choice, .nameColumn)).map { [$0] }
                ?? choice.split(separator: "+").compactMap { try column(String($0), .nameColumn) }
            notes = (names + notes).filter { old in !columns.contains { $0.number == old.number } }
            if columns.map(\.number) != names.map(\.number) { payer = nil }
            names = columns
        }
    }

    /// Whether the amounts are only a guess among numbers that count something else, as in a list of tasks or sets.
    var isAmountDoubtful: Bool {
        guard let amount, shape.header != nil, balance == nil else { return false }
        if amount.has(.measure) { return true }
        guard currency == nil else { return false }
        let amounts = amount.amounts.compactMap(\.self)
        guard !amounts.contains(where: \.namesCurrency) else { return false }
        guard ![.amount, .debit, .credit].contains(where: amount.has) else { return false }
        let isUnsigned = amounts.allSatisfy { $0.sign == .none }
        guard isUnsigned || amounts.allSatisfy({ $0.decimals == 0 }) else { return false }
        if shape.columns.contains(where: { $0.has(.notMoney) }) { return true }
        return isUnsigned && credit == nil && (names.isEmpty || amount.filled.allSatisfy { $0.count == 1 })
    }

    private static func date(among all: [Column]) -> Column? {
        let dates = all.filter(\.isDate)
        let mostDates = dates.map(\.dateCount).max() ?? 0
        let full = dates.filter { $0.dateCount * 10 >= mostDates * 9 }
        // One day for all rows is that of the statement, if another column spans several.
        let candidates = full.contains { $0.variety > 3 } ? full.filter { $0.variety > 1 } : full
        let named = candidates.filter { $0.has(.date) }
        if let best = named.first(where: { !$0.has(.laterDate) }) ?? named.first { return best }
        if let best = candidates.first(where: { !$0.has(.laterDate) }) ?? candidates.first { return best }
        return all.first { $0.has(.date) && !$0.isMoney }
    }

    /// Whether it is filled in just those few rows that have a second amount, as one paid abroad.
    private func isOfAnotherAmount(_ currencies: Column) -> Bool {
        let isFilled = { (column: Column) in column.cells.map { !$0.isEmpty && $0 != "-" } }
        guard currencies.filled.count < currencies.cells.count else { return false }
        let alike = shape.columns.filter { $0.isNumber && isFilled($0) == isFilled(currencies) }.map(\.number)
        return !alike.isEmpty && ![amount, credit].contains { alike.contains($0?.number ?? -1) }
    }

    private static func namesCurrencies(_ column: Column) -> Bool {
        let isCode = { (text: String) in Currency(code: text) != nil }
        if column.filled.count(where: isCode) * 3 >= column.filled.count * 2 { return true }
        let isName = { (text: String) in text.count > 1 && !Currency.meanings(of: text).isEmpty }
        return column.has(.currency) ? column.values.contains(where: isName) : column.values.allSatisfy(isName)
    }

    private static func direction(among texts: [Column], all: [Column]) -> Column? {
        let isOut = { (text: String) in BankLabels.meaning(of: text) == true }
        let isIn = { (text: String) in BankLabels.meaning(of: text) == false }
        let isSign = { (text: String) in text == "+" || text == "-" }
        let isLabel = { (text: String) in BankLabels.meaning(of: text) != nil }
        let labelled = texts.filter { column in
            column.values.allSatisfy { isLabel($0) || BankLabels.isNeutral($0) }
                && column.values.contains(where: isLabel)
        }
        if let labels = labelled.first(where: { $0.variety > 1 }) ?? labelled.first { return labels }
        if let signs = all.first(where: { !$0.filled.isEmpty && $0.cells.allSatisfy(isSign) }) { return signs }
        return texts.first { $0.filled.count(where: isOut) * 2 > $0.filled.count && $0.filled.contains(where: isIn) }
    }

    private static func isStatus(_ column: Column) -> Bool {
        if column.has(.status) { return true }
        guard !column.header.isEmpty, ![.payee, .description, .memo, .category, .type].contains(where: column.has)
        else { return false }
        return column.filled.allSatisfy { text in
            [HintWords.notBooked, .booked, .outLabel, .inLabel].contains { $0.isAll(of: text) }
        }
    }

    private func column(_ choice: String?, _ option: ImportOption) throws -> Column? {
        guard let choice else { return nil }
        guard
            let column = shape.columns.first(where: { $0.header.isSameName(as: choice) || $0.number + 1 == Int(choice) }
            )
        else {
            let known = shape.columns.map { "\($0.number + 1) \($0.header.quoted)" }.joined(separator: ", ")
            throw Refusal(.invalid, "\(option) \(choice.quoted) is no column of this file, which has: \(known).")
        }
        return column
    }
}
