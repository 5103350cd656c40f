import Expenses
import Household
import KeepsakeStore

/// Reads a bank's or a spreadsheet's CSV as it was saved.
struct BankTable {
    private let shape: TableShape
    private let columns: BankColumns
    private let firstColumns: BankColumns
    private let request: ImportRequest
    private let earlier: ImportOptions
    private var plan = ImportPlan(format: "table")
    private var entries: [BankRows.Entry] = []

    static func plan(_ source: TableSource, _ request: ImportRequest) throws -> ImportPlan? {
        guard let table = try source.table(request, score: TableShape.score) else { return nil }
        let sections = TableShape.sections(of: table.rows)
        let shape = TableShape(sections.count == 1 ? table.rows : Array(sections[0]))
        var plan = try plan(shape, source: shape.layout, request)
        for (above, section) in zip(sections, sections.dropFirst()) {
            if let title = above.last, title.cells.count(where: { !$0.isEmpty }) == 1,
                HintWords.notBooked.isIn(title.text)
            {
                plan.skipped += section.map { .init(place: $0.place, text: "It is pending.", detail: $0.text.quoted) }
            } else {
                plan.absorb(try self.plan(TableShape(Array(section)), source: shape.layout, request))
            }
        }
        source.describe(table, in: &plan)
        return plan
    }

    /// - Parameter source: What the ledger knows the file by: the layout of its first section.
    private static func plan(_ shape: TableShape, source: String, _ request: ImportRequest) throws -> ImportPlan {
        let memory = try request.memory(of: shape.layout)
        let earlier = try request.remembered(in: memory)
        let firstNames = memory.nameColumns
        let first = { (option: ImportOption) in option == .nameColumn ? firstNames : nil }
        // A remembered column that this file lacks is no fault of the user's.
        let remembered = try? BankColumns(shape) { request.options[$0] ?? earlier[$0] ?? first($0) }
        let columns = try remembered ?? BankColumns(shape) { request.options[$0] }
        let firstColumns = firstNames.flatMap { _ in try? BankColumns(shape, chosen: first) } ?? columns
        var reader = BankTable(
            shape: shape, columns: columns, firstColumns: firstColumns, request: request, earlier: earlier)
        try reader.read(with: memory, source: source)
        return reader.plan
    }

    private mutating func read(with memory: LayoutMemory, source: String) throws {
        let answers = BankAnswers(request: request, earlier: earlier)
        let own = ExpenseTable.Columns(shape)
        columns.describe(in: &plan, answers: answers)
        BankLabels(columns: columns, answers: answers).settleStatuses(in: &plan)
        plan.remember(request, in: memory, earlier: earlier)
        if shape.header != nil, !firstColumns.names.isEmpty {
            plan.memory?.nameColumns = BankColumns.choice(of: firstColumns.names)
        }
        let rows = BankRows(
            shape: shape, columns: columns, firstColumns: firstColumns,
            skippedStatuses: answers[.skipStatus].map(LabelList.init), isOwnExport: own != nil)
        entries = try rows.entries(reportingIn: &plan)
        guard !entries.isEmpty else { return }

        let otherDates = shape.columns.filter(\.isDate).lazy.flatMap(\.filled).compactMap(DateText.init)
        let order = plan.dateOrder(of: entries.map(\.date), others: Array(otherDates), request, earlier: earlier)
        let usual = try usualCurrency()
        let otherAmounts = shape.columns.filter(\.isMoney).lazy.flatMap(\.amounts).compactMap(\.self)
        let mark = plan.decimalMark(
            of: entries.map(\.amount), others: Array(otherAmounts), isWhole: usual.decimals == 0, request,
            earlier: earlier)
        let direction = BankDirection(entries: entries, columns: columns, isOwnExport: own != nil, answers: answers)
        let directions = direction.areSpent(plan: &plan)
        guard plan.question == nil else { return }

        var statement = Statement(layout: source)
        let account = titleAccount()
        for (entry, isSpent) in zip(entries, directions) {
            let line = try plan.reading(entry.row.place, named: entry.name) { [columns, request] in
                guard let day = entry.date.day(in: order) else {
                    throw CodingProblem("\(entry.row[columns.date?.number].quoted) is no date in the order \(order)")
                }
                let code = request.options[.currency] == nil ? entry.row[columns.currency?.number] : ""
                let named =
                    code.isEmpty ? entry.amount.currency(near: usual) : try Self.currency(named: code, near: usual)
                let size = try entry.amount.money(
                    in: request.options[.currency] == nil ? named ?? usual : usual, decimalMark: mark)
                var line = Statement.Line(
                    place: entry.row.place,
                    entry: .init(name: entry.name, amount: isSpent ? size : size.negated, date: day))
                if let fee = AmountText(entry.row[columns.fees?.number]), !fee.isZero {
                    let units = try fee.money(in: size.currency, decimalMark: mark).minorUnits
                    line.entry.amount = Money(minorUnits: line.entry.amount.minorUnits + units, currency: size.currency)
                }
                line.entry.note =
                    columns.notes.map { entry.row[$0.number].words.joined(separator: " ") }.filter { $0 != entry.name }
                    .sentence() ?? ""
                line.entry.category = columns.category.map { String(entry.row[$0.number].prefix(100)) }
                line.entry.kind = columns.kind(in: entry.row, isSpent: isSpent)
                if !isSpent, !entry.row[columns.payer?.number].isEmpty {
                    line.entry.name = entry.row[columns.payer?.number]
                }
                line.written = (entry.identity, direction.isWrittenAsOut(entry) ? size : size.negated)
                line.account = [entry.row[columns.account?.number], account].sentence()
                try own?.complete(&line, from: entry.row)
                return line
            }
            if let line { statement.lines.append(line) }
        }
        entries = []
        try statement.finish(&plan, request)
    }

    private static func currency(named name: String, near usual: Currency) throws -> Currency {
        if let coded = Currency(code: name) { return coded }
        let meanings = Currency.meanings(of: name.lowercased())
        return try meanings.contains(usual) ? usual : meanings.first ?? Currency(typed: name)
    }

    private mutating func usualCurrency() throws -> Currency {
        let preferred =
            try earlier[.currency].flatMap(Currency.init(code:))
            ?? ExpensesModel(store: request.store, context: request.context).currency()
        let headers = [columns.amount, columns.credit, columns.balance].compactMap { $0?.header }
        let titles = shape.titles.map(\.text).filter { HintWords.currency.isIn($0) || $0.contains(where: \.isNumber) }
        let inWords = (headers + titles).lazy.flatMap { $0.split { !$0.isLetter && !$0.isCurrencySymbol } }.compactMap {
            word in
            word.allSatisfy { !$0.isLowercase } || word == "Rs"
                ? AmountText("1 \(word)")?.currency(near: preferred) : nil
        }.first
        let inCells =
            columns.currency?.values.lazy.compactMap { try? Self.currency(named: $0, near: preferred) }.first
            ?? entries.lazy.compactMap { $0.amount.currency(near: inWords ?? preferred) }.first
        return try Statement.currency(named: inCells ?? inWords, request, earlier: earlier, plan: &plan)
    }

    /// The first long number above the table that is neither a date nor an amount.
    private func titleAccount() -> String? {
        let titles = shape.titles.filter { HintWords.account.isIn($0.text) } + shape.titles
        let numbers = titles.lazy.flatMap(\.cells).filter {
            !$0.words.contains { DateText($0) != nil } && AmountText($0)?.looksLikeMoney != true
        }
        return numbers.map { $0.filter(\.isASCIIDigit) }.first { $0.count >= 7 }
    }
}
