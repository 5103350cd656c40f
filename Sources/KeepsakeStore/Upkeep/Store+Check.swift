import Foundation

extension Store {
    /// The records that this store has met and could not decode, by list and id. Reading it is observable.
    ///
    /// Lists, queries and ``check(_:)`` add to it. A record leaves it when it is mended or removed.
    public var unreadableRecords: [UnreadableRecord] { unreadableRecords { _ in true } }

    package func unreadableRecords(in isWanted: (_ list: String) -> Bool) -> [UnreadableRecord] {
        try? feed.noteAccess(to: .unreadable)
        for record in database.registry.unreadableRecords where isWanted(record.list) {
            if (try? hasChanged(record)) == true { database.registry.forget(record) }
        }
        return database.registry.unreadableRecords.filter { isWanted($0.list) }.sorted {
            ($0.list, $0.id) < ($1.list, $1.id)
        }
    }

    /// Reads the whole file and verifies its structure, every record's checksum and every blob. It changes nothing.
    ///
    /// - Parameter lists: The lists whose records are to be decoded as well.
    /// - Returns: How many records there are. Those that cannot be read are then in ``unreadableRecords``.
    /// - Throws: A ``StoreError`` of the kind `damaged` if the structure or a blob is broken.
    @discardableResult
    public func check<each Record>(_ lists: repeat ListDefinition<each Record>) throws -> Int {
        var all: [AnyList] = []
        for list in repeat each lists { all.append(AnyList(list)) }
        return try check(lists: all)
    }

    package func check(lists: [AnyList]) throws -> Int {
        var definitions: [String: any AnyListDefinition] = [:]
        for list in lists { definitions[list.name] = list.definition }
        let count = try database.read { connection in
            try connection.checkStructure(thoroughly: true)
            let stored = try connection.all("SELECT id, name FROM lists") { ($0.integer(0), $0.text(1)) }
            var count = 0
            for (id, name) in stored {
                try connection.scanRows(in: id) { row in
                    count += 1
                    do {
                        try definitions[name]?.check(row)
                        if !row.isIntact {
                            throw UnreadableRecord(list: name, key: row.key, problem: .checksum, bytes: row.body)
                        }
                    } catch let unreadable as UnreadableRecord {
                        report(unreadable)
                    }
                    return true
                }
            }
            return count
        }
        let digests = try database.read {
            try $0.all("SELECT DISTINCT digest FROM blob_references JOIN blobs USING (digest)") { $0.text(0) }
        }
        for digest in digests { _ = try verifiedData(of: digest) }
        return count
    }

    /// Deletes a record that cannot be read, as a step that can be undone. Nothing else ever removes one.
    public func discard(_ record: UnreadableRecord) throws {
        try transaction("Discarded an unreadable record") { transaction in
            let writer = transaction.writer
            guard try !hasChanged(record), let id = try writer.connection.listID(named: record.list) else {
                throw StoreError(.conflict, "Record \(record.id) has changed since it was reported, so it was kept.")
            }
            let list = try writer.open(list: id)
            let row = try writer.existingRow(record.key, in: list)
            try writer.delete(row, from: list)
            try writer.noteDiscarded(row, from: list)
        }
    }

    /// An error for each list whose records have all been found unreadable.
    func wholeListFailures(among unreadable: [UnreadableRecord]) -> [StoreError] {
        let byList = Dictionary(grouping: unreadable, by: \.list).sorted { $0.key < $1.key }
        return byList.compactMap { list, records in
            let count = try? database.read { try $0.integer("SELECT count FROM lists WHERE name = ?", list) }
            return count == Int64(records.count) ? StoreError.noneReadable(records) : nil
        }
    }

    @discardableResult
    func report(_ record: UnreadableRecord) -> UnreadableRecord {
        if database.registry.report(record) { feed.announceUnreadable() }
        return record
    }

    private func hasChanged(_ record: UnreadableRecord) throws -> Bool {
        try database.read { connection in
            let row = try connection.listID(named: record.list).flatMap { try connection.row(record.key, in: $0) }
            guard let row, record.bytes.elementsEqual(row.body) else { return true }
            return row.isIntact && record.cause == CodingProblem.checksum.cause
        }
    }
}

extension CodingProblem {
    static let checksum = CodingProblem("its bytes have changed since they were saved")
}
