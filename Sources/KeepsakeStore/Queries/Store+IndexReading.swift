extension Store {
    /// Runs `body` with the number of an index that is up to date. Nil if nothing was ever stored in the list.
    ///
    /// - Parameter withoutIndex: Gives the same answer from the records alone. It runs if the index is behind and the
    ///   store cannot be written just now, since reading must work all the same.
    @discardableResult
    func read<Record, Value>(
        index name: String, version: Int64, of list: ListDefinition<Record>,
        _ body: (Connection, Int64) throws -> Value, withoutIndex: () throws -> Value
    ) throws -> Value? {
        let coder = try list.coder(in: database.registry)
        let matches = { (index: StoredIndex) in index.name == name && index.version == version }
        var isBehind = false
        var answer = try read(list) { connection, id -> Value? in
            if let index = try connection.indexes(of: id).first(where: matches),
                try isUpToDate(index, of: id, for: coder, through: connection)
            {
                return try body(connection, index.id)
            }
            isBehind = true
            return nil
        }
        guard isBehind else { return answer }
        do {
            try database.write(as: device, patience: .brief) { writer in
                let list = try writer.open(list)
                guard let index = list.indexes.first(where: matches) else { return }
                if try writer.connection.testimony(on: list.id, for: coder) != .sameDefaults {
                    try writer.backlogAllRows(of: list)
                }
                try writer.catchUp(index, of: list)
                try writer.saveTotals()
                answer = try body(writer.connection, index.id)
            }
            return answer
        } catch let error as StoreError where error.stopsOnlyWriting {
            return try answer ?? withoutIndex()
        }
    }

    /// Visits each readable record's key in an index, without using the index.
    func scanKeys<Record>(
        by rule: IndexRule<Record>, of list: ListDefinition<Record>, _ visit: (IndexKey, Row) -> Void
    ) throws {
        try read(list) { connection, id in
            try connection.scanRows(in: id) { row in
                if let record = try record(in: row, of: list), let key = rule.key(of: record, in: 0) { visit(key, row) }
                return true
            }
        }
    }

    private func isUpToDate<Record>(
        _ index: StoredIndex, of list: Int64, for coder: RecordCoder<Record>, through connection: Connection
    ) throws -> Bool {
        // What is only a chance to be more exact is not worth a scan at each query.
        let mayWrite = database.isReadyToWrite
        let mayRetry = mayWrite && !database.registry.hasRetried(index: index.id)
        guard try !connection.isBehind(index, of: list, countingUnreadable: mayRetry) else { return false }
        return switch try connection.testimony(on: list, for: coder) {
        case .sameDefaults: true
        case .otherDefaults: false
        case .none: !mayWrite
        }
    }
}
