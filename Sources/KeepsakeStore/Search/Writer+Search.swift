extension StoredIndex {
    static let searchName = "$search"

    var isSearch: Bool { name == Self.searchName }

    /// All lists share one FTS5 table, in which each search index has a range of row numbers.
    static func searchRows(of index: Int64) -> ClosedRange<Int64> { index << 40...index << 40 | (1 << 40 - 1) }
}

/// Writing to FTS5 in each commit would double its cost, so search follows the log: before each search, and before
/// the steps that it has not seen are pruned.
extension Writer {
    /// Puts the rows that the log says have changed into the index's backlog.
    func backlogLoggedChanges(forSearch index: Int64, of list: Int64) throws {
        let connection = try connection
        if let changes = try connection.unsearchedChanges(for: index, of: list) {
            for row in Set(changes.map(\.row)) {
                try connection.run("INSERT OR IGNORE INTO index_backlog VALUES (?, 0, ?)", index, row)
            }
        } else {
            try removeAllText(of: index)
            try connection.run(
                "INSERT OR IGNORE INTO index_backlog SELECT ?, 0, row FROM records WHERE list = ?", index, list)
        }
        try connection.run("UPDATE indexes SET step = ? WHERE id = ?", connection.lastStep(), index)
    }

    func backlogForSearches(through horizon: Int64) throws {
        let behind = try connection.all(
            "SELECT id, list FROM indexes WHERE name = ? AND step < ?", StoredIndex.searchName, horizon
        ) { ($0.integer(0), $0.integer(1)) }
        for (index, list) in behind { try backlogLoggedChanges(forSearch: index, of: list) }
    }

    func setText(_ text: String?, ofRow row: Int64, in index: Int64) throws {
        let number = StoredIndex.searchRows(of: index).lowerBound | row
        guard let text else { return try connection.run("DELETE FROM search WHERE rowid = ?", number) }
        guard try connection.integer("SELECT 1 FROM search WHERE rowid = ? AND text = ?", number, text) == nil else {
            return
        }
        try connection.run("INSERT OR REPLACE INTO search (rowid, text) VALUES (?, ?)", number, text)
    }

    func removeAllText(of index: Int64) throws {
        let rows = StoredIndex.searchRows(of: index)
        try connection.run("DELETE FROM search WHERE rowid BETWEEN ? AND ?", rows.lowerBound, rows.upperBound)
    }
}

extension Connection {
    /// Nil if the log cannot tell.
    func unsearchedChanges(for index: Int64, of list: Int64) throws -> [Change]? {
        let step = try integer("SELECT step FROM indexes WHERE id = ?", index) ?? 0
        return try changes(to: list, after: step)?.filter { !$0.isMove }
    }
}
