/// Where a table comes from. Each reader of tables takes either.
enum TableSource {
    case text(DecodedText)
    case sheet(Table)

    /// The table, if `score` likes its first rows. For text, that also decides the separator.
    func table(_ request: ImportRequest, score: ([Table.Row]) -> Int) throws -> Table? {
        switch self {
        case .text(let text): try Table(text, separator: request.options[.separator], score: score)
        case .sheet(let table): score(Array(table.rows.prefix(Table.startLength))) > 0 ? table : nil
        }
    }

    /// The encoding in which its text was read.
    var encoding: String {
        if case .text(let text) = self { text.encoding } else { "utf-8" }
    }

    func describe(_ table: Table, in plan: inout ImportPlan) {
        guard case .text(let text) = self else { return }
        plan.choose(.separator, table.separator)
        text.describe(in: &plan)
    }
}
