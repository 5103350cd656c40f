extension RecordQuery {
    /// Visits the rows with their place in the query's order, until `visit` returns false.
    func scan(after cursor: [UInt8]?, while visit: ([UInt8], Row) throws -> Bool) throws {
        guard let selection else { return try scanList(after: cursor, while: visit) }
        var (lower, upper) = selection.bounds
        if let cursor, isReversed, cursor.lexicographicallyPrecedes(upper) { upper = cursor }
        if let cursor, !isReversed, lower.lexicographicallyPrecedes(cursor) { lower = cursor }
        let ascending: StaticString = """
            SELECT records.*, key FROM index_entries CROSS JOIN records USING (row)
            WHERE index_id = ? AND key > ? AND key < ? ORDER BY key
            """
        let descending: StaticString = """
            SELECT records.*, key FROM index_entries CROSS JOIN records USING (row)
            WHERE index_id = ? AND key > ? AND key < ? ORDER BY key DESC
            """
        try store.read(index: selection.rule.name, version: selection.rule.version, of: list) { connection, index in
            try connection.scan(isReversed ? descending : ascending, index, lower, upper) {
                try visit($0.bytes(7), Row($0))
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
            let (lower, upper) = selection.bounds
            try connection.scan(
                "SELECT amount FROM index_entries WHERE index_id = ? AND key > ? AND key < ?", index, lower, upper
            ) { row in
                totals = (totals.count + 1, totals.sum &+ row.integer(0))
                return true
            }
            return totals
        } ?? (0, 0)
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

extension RecordQuery.Selection {
    /// Two keys that no entry has, with exactly the selected entries between them.
    fileprivate var bounds: (lower: [UInt8], upper: [UInt8]) {
        let prefix = IndexKey.prefix(of: group)
        return (prefix + (from ?? []), prefix + (through ?? []) + [0xFF])
    }
}
