import Household

/// Finds the columns that are neither amounts nor names.
extension BankColumns {
    mutating func findRoles(among texts: [Column]) {
        let all = shape.columns
        direction = Self.direction(among: texts.filter { !$0.has(.circumstance) }, all: all)
        // Beside a column for each direction, words such as "Expense" may be all that names a row.
        if credit != nil, direction?.has(.description) == true { direction = nil }
        currency = currency(among: texts)
        statuses = texts.filter(Self.isStatus)
        pendingFlag = texts.first { HintWords.notBooked.isAll(of: $0.header) && !$0.has(.memo) }
        type = texts.first { column in column.has(.type) && !column.has(.account) && !column.has(.currency) }
        category = all.first { $0.has(.category) && !$0.isNumber }
        account = Self.account(among: all)
    }

    /// The one that varies least, and of those the nearest to the amounts.
    private func currency(among texts: [Column]) -> Column? {
        let currencies = texts.filter { column in
            !column.has(.aside) && !column.isFee && Self.namesCurrencies(column) && !isOfAnotherAmount(column)
        }
        let remoteness = { (column: Column) in abs(column.number - (amount?.number ?? 0)) + column.variety * 100 }
        return currencies.min { remoteness($0) < remoteness($1) }
    }

    /// One whose header says so, or else a first column with the same long number in every row.
    private static func account(among all: [Column]) -> Column? {
        let possible = all.filter { column in !column.isMoney && !column.isDate && (1...12).contains(column.variety) }
        let headed = possible.first { column in
            column.has(.account) && !column.has(.otherParty) && !column.has(.currency)
        }
        guard headed == nil, let first = possible.first, first.number == 0, first.variety == 1 else { return headed }
        return first.values[0].count(where: \.isASCIIDigit) >= 8 ? first : nil
    }

    static func date(among all: [Column]) -> Column? {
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
        return texts.first { column in
            column.filled.count(where: isOut) * 2 > column.filled.count && column.filled.contains(where: isIn)
        }
    }

    private static func isStatus(_ column: Column) -> Bool {
        if column.has(.status) { return true }
        guard !column.header.isEmpty, ![.payee, .description, .memo, .category, .type].contains(where: column.has)
        else { return false }
        return column.filled.allSatisfy { text in
            [HintWords.notBooked, .booked, .outLabel, .inLabel].contains { $0.isAll(of: text) }
        }
    }
}
