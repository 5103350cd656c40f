import Expenses
import Household
import KeepsakeStore

/// Reads a bank's or a spreadsheet's CSV as it was saved.
struct BankTable {
    /// A row with a date and an amount.
    struct Entry {
        let row: Table.Row
        let date: DateText
        let amount: AmountText
        /// Whether the amount stands in the column of money in.
        let isCredit: Bool
        var name: String
        /// The name from the columns that this layout's first import took, which a repeat is known by.
        var identity: String
    }

    private let shape: TableShape
    private let columns: BankColumns
    private let firstColumns: BankColumns
    private let reading: Reading
    private let earlier: ImportOptions
    private var plan = ImportPlan(format: "table")
    private var entries: [Entry] = []

    static func plan(_ text: DecodedText, _ reading: Reading) throws -> ImportPlan? {
        guard let table = try Table(text, separator: reading.options[.separator], score: TableShape.score) else {
            return nil
        }
        let shape = TableShape(table.rows)
        let earlier = try reading.remembered(for: shape.layout)
        if text.isGuess, let encoding = earlier[.encoding], let again = try? DecodedText(text.data, encoding: encoding)
        {
            return try plan(again, reading)
        }
        // A remembered column that this file lacks is no fault of the user's.
        let firstNames = try reading.memory(of: shape.layout).nameColumns
        let columns =
            try
            (try? BankColumns(shape) { reading.options[$0] ?? earlier[$0] ?? ($0 == .nameColumn ? firstNames : nil) })
            ?? BankColumns(shape) { reading.options[$0] }
        let firstColumns =
            firstNames.flatMap { names in try? BankColumns(shape) { $0 == .nameColumn ? names : nil } } ?? columns
        var reader = BankTable(
            shape: shape, columns: columns, firstColumns: firstColumns, reading: reading, earlier: earlier)
        try reader.read()
        reader.plan.choose(.separator, table.separator)
        text.describe(in: &reader.plan)
        return reader.plan
    }

    private mutating func read() throws {
        describeColumns()
        try plan.remember(shape.layout, reading)
        if shape.header != nil, !firstColumns.names.isEmpty {
            plan.memory?.nameColumns = Self.choice(of: firstColumns.names)
        }
        for fees in shape.columns
        where fees.isFee && fees.number != columns.amount?.number
            && fees.amounts.contains(where: { $0?.isZero == false })
        {
            plan.notes.append("The fees in \(fees.title.quoted) are not added to the amounts.")
        }
        plan.skipped = shape.titles.map {
            .init(place: $0.place, text: "It stands above the table.", detail: $0.text.quoted)
        }
        try gatherEntries()
        guard !entries.isEmpty else { return }

        let otherDates = shape.columns.filter(\.isDate).lazy.flatMap(\.filled).compactMap(DateText.init)
        let order = plan.dateOrder(of: entries.map(\.date), others: Array(otherDates), reading, earlier: earlier)
        let usual = try usualCurrency()
        let otherAmounts = shape.columns.filter(\.isMoney).lazy.flatMap(\.amounts).compactMap(\.self)
        let mark = plan.decimalMark(
            of: entries.map(\.amount), others: Array(otherAmounts), isWhole: usual.decimals == 0, reading,
            earlier: earlier)
        let own = ExpenseTable.Columns(shape)
        let direction = BankDirection(entries: entries, columns: columns, isOwnExport: own != nil)
        let directions = direction.areSpent(
            chosen: reading.options[.spent] ?? earlier[.spent], plan: &plan)
        guard plan.question == nil else { return }

        var statement = Statement(layout: shape.layout)
        let account = titleAccount()
        for (entry, isSpent) in zip(entries, directions) {
            let line = try plan.reading(entry.row.place, named: entry.name) { [columns, reading] in
                guard let day = entry.date.day(in: order) else {
                    throw CodingProblem("\(entry.row[columns.date?.number].quoted) is no date in the order \(order)")
                }
                let code = reading.options[.currency] == nil ? entry.row[columns.currency?.number] : ""
                let named = code.isEmpty ? entry.amount.currency(near: usual) : try Currency(typed: code)
                let size = try entry.amount.money(
                    in: reading.options[.currency] == nil ? named ?? usual : usual, decimalMark: mark)
                var line = Statement.Line(
                    place: entry.row.place,
                    entry: .init(name: entry.name, amount: isSpent ? size : size.negated, date: day))
                line.entry.note =
                    columns.notes.map { entry.row[$0.number].words.joined(separator: " ") }.filter { $0 != entry.name }
                    .sentence() ?? ""
                line.entry.category = columns.category.map { String(entry.row[$0.number].prefix(100)) }
                line.entry.kind = columns.kind(in: entry.row, isSpent: isSpent)
                if !isSpent, !entry.row[columns.payer?.number].isEmpty {
                    line.entry.name = entry.row[columns.payer?.number]
                }
                line.written = (entry.identity, direction.isWrittenAsOut(entry))
                line.account = [entry.row[columns.account?.number], account].sentence()
                try own?.complete(&line, from: entry.row)
                return line
            }
            if let line { statement.lines.append(line) }
        }
        entries = []
        try statement.finish(&plan, reading)
    }

    private mutating func gatherEntries() throws {
        var followsEntry = false
        for row in shape.body {
            let mayContinue = exchange(&followsEntry, with: false)
            let dateText = row[columns.date?.number]
            let name = columns.name(in: row)
            let texts = [columns.amount, columns.credit].map { row[$0?.number] }.map { $0 == "-" ? "" : $0 }
            let date = DateText(dateText)
            let hasAmount = texts.contains { !$0.isEmpty }
            if dateText.isEmpty, !hasAmount, mayContinue, !name.isEmpty, row[columns.balance?.number].isEmpty {
                entries[entries.count - 1].name += " " + name
                entries[entries.count - 1].identity += " " + firstColumns.name(in: row)
                followsEntry = true
            } else if let reason = reasonToSkip(row, name: name, isDated: date != nil, hasAmount: hasAmount) {
                plan.skipped.append(.init(place: row.place, text: reason, detail: row.text.quoted))
            } else if var entry = try plan.reading(
                row.place, named: name, { [shape] in try Self.entry(row, date: date, dateText, texts, name, shape) })
            {
                if firstColumns.names.map(\.number) != columns.names.map(\.number) {
                    entry.identity = firstColumns.name(in: row)
                }
                entries.append(entry)
                followsEntry = true
            }
        }
    }

    private static func entry(
        _ row: Table.Row, date: DateText?, _ dateText: String, _ texts: [String], _ name: String, _ shape: TableShape
    ) throws -> Entry {
        guard let date else {
            throw CodingProblem(dateText.isEmpty ? "it has no date" : "\(dateText.quoted) is not a date")
        }
        let extra = row.cells.dropFirst(shape.header?.cells.count ?? shape.width).filter { !$0.isEmpty }
        guard extra.isEmpty || row.cells.count <= shape.width && !extra.allSatisfy({ $0.count <= 2 && Int($0) != nil })
        else {
            throw CodingProblem(
                """
                it has more cells than the table has columns; put text or an amount that has a separator in \
                quotation marks
                """
            )
        }
        let amounts = try texts.map { text -> AmountText? in
            guard let amount = AmountText(text) else {
                return text.isEmpty ? nil : try { throw CodingProblem("\(text.quoted) is not an amount") }()
            }
            return amount
        }
        guard amounts.contains(where: { $0?.isZero != false }) else {
            throw CodingProblem("it has both money out and money in")
        }
        let isCredit = amounts[0] == nil || amounts[1]?.isZero == false
        return Entry(
            row: row, date: date, amount: try amounts[isCredit ? 1 : 0].found("amount"), isCredit: isCredit, name: name,
            identity: name)
    }

    private func reasonToSkip(_ row: Table.Row, name: String, isDated: Bool, hasAmount: Bool) -> String? {
        let dateText = row[columns.date?.number]
        if !isDated && HintWords.notBooked.isAll(of: dateText)
            || columns.statuses.contains(where: { HintWords.notBooked.isAll(of: row[$0.number]) })
        {
            return "It is pending, or was never booked."
        }
        if !hasAmount { return "It has no amount." }
        if isDated {
            return name.utf8.count < 50 && HintWords.balanceLine.isIn(name) && ExpenseTable.Columns(shape) == nil
                ? "It is a balance." : nil
        }
        if row.cells == shape.header?.cells { return "It repeats the header." }
        let isTotal =
            HintWords.total.isIn(row.text) || HintWords.balance.isIn(row.text)
            || name.isEmpty && !dateText.contains(where: \.isNumber)
        return isTotal || !row.text.contains(where: \.isNumber) ? "It is a total or a heading." : nil
    }

    private mutating func usualCurrency() throws -> Currency {
        let preferred =
            try earlier[.currency].flatMap(Currency.init(code:))
            ?? ExpensesModel(store: reading.store, context: reading.context).currency()
        let headers = [columns.amount, columns.credit, columns.balance].compactMap { $0?.header }
        let titles = shape.titles.map(\.text).filter { HintWords.currency.isIn($0) || $0.contains(where: \.isNumber) }
        let inWords = (headers + titles).lazy.flatMap { $0.split { !$0.isLetter && !$0.isCurrencySymbol } }.compactMap {
            word in
            word.allSatisfy { !$0.isLowercase } ? AmountText("1 \(word)")?.currency(near: preferred) : nil
        }.first
        let inCells =
            columns.currency?.filled.lazy.compactMap(Currency.init(code:)).first
            ?? entries.lazy.compactMap { $0.amount.currency(near: inWords ?? preferred) }.first
        return try Statement.currency(named: inCells ?? inWords, reading, earlier: earlier, plan: &plan)
    }

    /// The first long number above the table that is neither a date nor an amount.
    private func titleAccount() -> String? {
        let titles = shape.titles.filter { HintWords.account.isIn($0.text) } + shape.titles
        let numbers = titles.lazy.flatMap(\.cells).filter {
            !$0.words.contains { DateText($0) != nil } && AmountText($0)?.looksLikeMoney != true
        }
        return numbers.map { $0.filter(\.isASCIIDigit) }.first { $0.count >= 7 }
    }

    private static func choice(of columns: [TableShape.Column]) -> String {
        columns.map { String($0.number + 1) }.joined(separator: "+")
    }

    private mutating func describeColumns() {
        let alternative = { (columns: [TableShape.Column]) in
            ImportOption.Alternative(
                value: Self.choice(of: columns), label: columns.map(\.title).joined(separator: " + "))
        }
        let all = shape.columns.map { alternative([$0]) }
        plan.choose(.dateColumn, columns.date.map { Self.choice(of: [$0]) }, among: all)
        plan.choose(
            .nameColumn, columns.names.isEmpty ? nil : Self.choice(of: columns.names),
            among: columns.names.count > 1 ? [alternative(columns.names)] + all : all)
        plan.choose(.amountColumn, columns.amount.map { Self.choice(of: [$0]) }, among: all)
        plan.choose(
            .creditColumn, columns.credit.map { Self.choice(of: [$0]) } ?? "none",
            among: [.init(value: "none", label: "No column of its own")] + all)
        if columns.isAmountDoubtful, reading.options[.amountColumn] ?? earlier[.amountColumn] == nil {
            plan.question = """
                No column looks like money, so this may be no statement. If it is one, name its amounts with \
                --amount-column.
                """
        }
        if columns.amount == nil, !shape.body.isEmpty {
            plan.question =
                """
                No row has both a date and an amount that can be read. Write dates as YYYY-MM-DD, or name the columns \
                with --date-column and --amount-column.
                """
        }
    }
}
