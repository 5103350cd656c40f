import Expenses
import Household
import KeepsakeStore

/// Reads a bank's or a spreadsheet's table as it was saved.
struct BankTable {
    /// What the sections of one file have in common.
    private struct File {
        /// An empty statement, with the layout of the first section.
        let statement: Statement
        /// Those of all sections, which may settle the order that one leaves open.
        let dates: [DateText]
    }

    private let shape: TableShape
    private let columns: BankColumns
    private let firstColumns: BankColumns
    private let answers: BankAnswers
    private var plan = ImportPlan(format: "table")

    private var request: ImportRequest { answers.request }

    static func plan(_ source: TableSource, _ request: ImportRequest) throws -> ImportPlan? {
        guard let table = try source.table(request, score: TableShape.score) else { return nil }
        let sections = TableShape.sections(of: table.rows)
        let shapes = sections.map { TableShape(sections.count == 1 ? table.rows : Array($0)) }
        let file = File(
            statement: Statement(layout: shapes[0].layout, encoding: source.encoding),
            dates: shapes.flatMap(\.columns).filter(\.isDate).flatMap(\.values).compactMap(DateText.init))
        var plan = try plan(shapes[0], of: file, request)
        for number in sections.indices.dropFirst() {
            if let title = sections[number - 1].last, isTitleOfPending(title) {
                plan.skipped += sections[number].map {
                    .init(place: $0.place, text: "It is pending.", detail: $0.text.quoted)
                }
            } else {
                plan.absorb(try self.plan(shapes[number], of: file, request))
            }
        }
        source.describe(table, in: &plan)
        return plan
    }

    private static func isTitleOfPending(_ row: Table.Row) -> Bool {
        row.cells.count { !$0.isEmpty } == 1 && HintWords.notBooked.isIn(row.text)
    }

    private static func plan(_ shape: TableShape, of file: File, _ request: ImportRequest) throws -> ImportPlan {
        let memory = try request.memory(of: shape.layout)
        let answers = BankAnswers(
            request: request, earlier: try request.remembered(in: memory), seenLabels: memory.labels)
        let firstNames = memory.nameColumns
        let first = { (option: ImportOption) in option == .nameColumn ? firstNames : nil }
        // A remembered column that this file lacks is no fault of the user's.
        let remembered = try? BankColumns(shape) { answers[$0] ?? first($0) }
        let columns = try remembered ?? BankColumns(shape) { request.options[$0] }
        let firstColumns = firstNames.flatMap { _ in try? BankColumns(shape, chosen: first) } ?? columns
        var reader = BankTable(shape: shape, columns: columns, firstColumns: firstColumns, answers: answers)
        columns.describe(in: &reader.plan, answers: answers)
        reader.plan.remember(request, in: memory, earlier: answers.earlier)
        if shape.header != nil, !firstColumns.names.isEmpty {
            reader.plan.memory?.nameColumns = BankColumns.choice(of: firstColumns.names)
        }
        var statement = try reader.statement(of: file)
        try statement?.finish(&reader.plan, request)
        return reader.plan
    }

    /// Nil if it has no entries, or leaves a question open.
    private mutating func statement(of file: File) throws -> Statement? {
        let own = ExpenseTable.Columns(shape)
        let rows = BankRows(
            shape: shape, columns: columns, firstColumns: firstColumns,
            skippedStatuses: BankLabels(columns: columns, answers: answers).skippedStatuses(in: &plan),
            isOwnExport: own != nil)
        let entries = try rows.entries(reportingIn: &plan)
        guard !entries.isEmpty else { return nil }

        let order = plan.dateOrder(of: entries.map(\.date), others: file.dates, request, earlier: answers.earlier)
        let currency = try BankCurrency(columns: columns, entries: entries, answers: answers, plan: &plan)
        let otherAmounts = shape.columns.filter(\.isMoney).lazy.flatMap(\.amounts).compactMap(\.self)
        let mark = plan.decimalMark(
            of: entries.map(\.amount), others: Array(otherAmounts), isWhole: currency.usual.decimals == 0, request,
            earlier: answers.earlier)
        let direction = BankDirection(entries: entries, columns: columns, isOwnExport: own != nil, answers: answers)
        let areSpent = direction.areSpent(plan: &plan)
        guard plan.question == nil else { return nil }

        let reading = BankReading(
            columns: columns, order: order, decimalMark: mark, currency: currency, direction: direction,
            account: titleAccount(), own: own)
        var statement = file.statement
        statement.columns = shape.columns
        statement.lines.reserveCapacity(entries.count)
        for (entry, isSpent) in zip(entries, areSpent) {
            let line = try plan.reading(entry.row.place, named: entry.name) {
                try reading.line(of: entry, isSpent: isSpent)
            }
            if let line { statement.lines.append(line) }
        }
        let changes = statement.lines.map { -$0.entry.amount.estimate }
        if columns.proof == nil, let proof = columns.stated.proof(of: changes) { plan.notes.append(proof) }
        return statement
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

extension Money {
    fileprivate var estimate: Double { (0..<currency.decimals).reduce(Double(minorUnits)) { value, _ in value / 10 } }
}
