extension RecordQuery {
    /// Visits the rows with their place in the query's order, until `visit` returns false.
    func scan(after cursor: [UInt8]?, while visit: ([UInt8], Row) throws -> Bool) throws {
        guard let selection else { return try scanList(after: cursor, while: visit) }
        let ascending: StaticString = """
            SELECT records.*, key FROM index_entries CROSS JOIN records USING (row)
            WHERE index_id = ? AND key > ? AND key < ? ORDER BY key
            """
        let descending: StaticString = """
            SELECT records.*, key FROM index_entries CROSS JOIN records USING (row)
            WHERE index_id = ? AND key > ? AND key < ? ORDER BY key DESC
            """
        try store.read(index: selection.rule.name, version: selection.rule.version, of: list) { connection, index in
            let keys = try selection.keys(in: index, through: connection).after(cursor, isReversed: isReversed)
            try connection.scan(isReversed ? descending : ascending, index, keys.lower, keys.upper) {
                try visit($0.bytes(7), Row($0))
            }
        } withoutIndex: {
            let entries = try unindexedEntries(of: selection, after: cursor)
            for entry in isReversed ? entries.reversed() : entries {
                guard try visit(entry.key, entry.row) else { return }
            }
        }
    }

    func totals() throws -> (count: Int64, sum: Int64) {
        guard let selection else {
            return (try store.read(list) { try $0.integer("SELECT count FROM lists WHERE id = ?", $1) } ?? 0, 0)
        }
        return try store.read(index: selection.rule.name, version: selection.rule.version, of: list) {
            connection, index in
            if selection.from == nil { return try connection.totals(ofGroup: selection.group, in: index) }
            var totals: (count: Int64, sum: Int64) = (0, 0)
            let keys = try selection.keys(in: index, through: connection)
            try connection.scan(
                "SELECT amount FROM index_entries WHERE index_id = ? AND key > ? AND key < ?", index, keys.lower,
                keys.upper
            ) { row in
                totals = (totals.count + 1, totals.sum &+ row.integer(0))
                return true
            }
            return totals
        } withoutIndex: {
            let amounts = try unindexedEntries(of: selection, after: nil).map(\.amount)
            return (Int64(amounts.count), amounts.reduce(0, &+))
        } ?? (0, 0)
    }

    private struct Entry {
        let key: [UInt8]
        let amount: Int64
        let row: Row
    }

    /// What the index would hold for the selection, in ascending order.
    ///
    /// - Complexity: O(*n*) in the length of the list.
    private func unindexedEntries(of selection: Selection, after cursor: [UInt8]?) throws -> [Entry] {
        var entries: [Entry] = []
        try store.scanKeys(by: selection.rule, of: list) { key, row in
            guard key.group == selection.group else { return }
            entries.append(Entry(key: key.entry(at: row.position), amount: key.amount, row: row))
        }
        let selected = selection.keys { start in entries.contains { $0.key.starts(with: start) } }
        let keys = selected.after(cursor, isReversed: isReversed)
        return entries.filter { keys.contains($0.key) }.sorted { $0.key.lexicographicallyPrecedes($1.key) }
    }

    private func scanList(after cursor: [UInt8]?, while visit: ([UInt8], Row) throws -> Bool) throws {
        let start = cursor.flatMap { Int64(sortableBytes: $0.suffix(8)) } ?? (isReversed ? .max : .min)
        let sql: StaticString =
            isReversed
            ? "SELECT * FROM records WHERE list = ? AND position < ? ORDER BY position DESC"
            : "SELECT * FROM records WHERE list = ? AND position > ? ORDER BY position"
        try store.read(list) { connection, id in
            try connection.scan(sql, id, start) { try visit([UInt8](sortable: $0.integer(3)), Row($0)) }
        }
    }
}
