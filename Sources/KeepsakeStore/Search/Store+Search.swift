extension Store {
    /// The records whose searchable text has every word of `text`, the latest added first. Reading it is observable.
    ///
    /// A word matches the start of a word, in any letter case and without regard to accents. Chinese and Japanese match
    /// anywhere. Any input is plain text, and one with no word finds nothing.
    ///
    /// - Throws: A ``StoreError`` of the kind `misuse` unless the list is ``ListDefinition/searchable(version:by:)``.
    public func search<Record>(_ text: String, in list: ListDefinition<Record>, limit: Int = 100) throws -> [Record] {
        try search(text, in: list, limit: limit) { _ in true }
    }

    package func search<Record>(
        _ text: String, in list: ListDefinition<Record>, limit: Int, where isWanted: (Record) -> Bool
    ) throws -> [Record] {
        guard let fields = list.searchFields, let version = list.indexVersions[StoredIndex.searchName] else {
            throw StoreError(.misuse, "The list “\(list.name)” has no searchable fields. Declare them with searchable.")
        }
        let query = SearchText(query: text)
        guard !query.isEmpty, limit > 0 else { return [] }
        return try read(index: StoredIndex.searchName, version: version, of: list) { connection, index in
            var found: [Record] = []
            let rows = StoredIndex.searchRows(of: index)
            try connection.scan(
                """
                SELECT records.* FROM search CROSS JOIN records ON row = search.rowid - ?1
                WHERE search MATCH ?3 AND search.rowid BETWEEN ?1 AND ?2 ORDER BY search.rowid DESC
                """, rows.lowerBound, rows.upperBound, query.expression
            ) { row in
                if let record = try record(in: Row(row), of: list), isWanted(record) { found.append(record) }
                return found.count < limit
            }
            return found
        } withoutIndex: {
            let all = try self.query(list).reversed().all()
            return Array(all.filter { isWanted($0) && query.isFound(in: SearchText(fields: fields($0))) }.prefix(limit))
        } ?? []
    }
}
