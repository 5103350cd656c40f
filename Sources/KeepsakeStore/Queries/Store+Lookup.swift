import Foundation

extension Store {
    /// The record with this id, or nil if there is none. Who reads it observes that record alone.
    ///
    /// - Throws: A ``StoreError`` of the kind `unreadableRecord` if it is stored but cannot be decoded.
    public func record<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Record? {
        try row(id, in: list).map { try record(in: $0, of: list) }
    }

    /// Whether a record has this id, readable or not. Who reads it observes that record alone.
    public func contains<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Bool {
        try read(id, in: list) { try $0.hasRecord($1, in: $2) } == true
    }

    /// Up to `limit` ids that start with these hexadecimal digits, in any letter case. Hyphens do not count.
    public func ids<Record>(startingWith prefix: String, in list: ListDefinition<Record>, limit: Int) throws -> [UUID]
    where Record.ID == UUID {
        let digits = prefix.filter { $0 != "-" }
        let padded = { (pad: Character) in
            [UInt8](hexadecimal: digits + String(repeating: pad, count: max(0, 32 - digits.count)))
        }
        guard (1...32).contains(digits.count), let lower = padded("0"), let upper = padded("f") else { return [] }
        let ids = try read(list) { connection, list in
            try connection.all(
                "SELECT id FROM records WHERE list = ? AND id BETWEEN ? AND ? LIMIT ?", list, lower, upper, limit
            ) { UUID(bytes: $0.bytes(0)) }
        }
        return ids?.compactMap(\.self) ?? []
    }

    /// A record's JSON, whatever its type. It may be damaged. Reading it is observable.
    package func body(of record: RecordName) throws -> [UInt8]? {
        let key = RecordKey.uuid(record.id)
        try feed.noteAccess(to: .manyRecords(list: record.list))
        try feed.noteAccess(to: .record(key, list: record.list))
        return try database.read { connection in
            try connection.listID(named: record.list).flatMap { try connection.row(key, in: $0)?.body }
        }
    }

    func row<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Row? {
        try read(id, in: list) { try $0.row($1, in: $2) }
    }

    /// Decodes a row, or reports it and throws.
    func record<Record>(in row: Row, of list: ListDefinition<Record>) throws -> Record {
        try list.read(row, with: list.coder(in: database.registry)).mapError { report($0).refusal }.get()
    }

    private func read<Record, Value>(
        _ id: Record.ID, in list: ListDefinition<Record>,
        _ body: (Connection, RecordKey, _ list: Int64) throws -> Value?
    ) throws -> Value? {
        let key = try RecordKey(id)
        try feed.noteAccess(to: .manyRecords(list: list.name))
        return try read(list, observing: .record(key, list: list.name)) { try body($0, key, $1) }
    }
}
