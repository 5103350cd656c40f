/// A record as it lies in the `records` table.
struct Row: Sendable {
    var number: Int64
    let key: RecordKey
    var position: Int64
    var checksum: Int64
    /// The row's index entries, kept beside it so that they can be removed without decoding the record.
    var packedIndexKeys: [UInt8]
    var body: [UInt8]

    var place: ListPlace { ListPlace(key: key, position: position) }

    var isIntact: Bool { Checksum.of(body) == checksum }

    func value() throws -> StoredValue {
        guard isIntact else { throw CodingProblem.checksum }
        return try StoredValue(json: body)
    }
}

extension Row {
    /// One that is not in the table yet.
    init(key: RecordKey, position: Int64, body: [UInt8]) {
        self.init(number: 0, key: key, position: position, checksum: Checksum.of(body), packedIndexKeys: [], body: body)
    }

    /// Reads the table's columns, in the table's order.
    init(_ row: SQLRow) {
        self.init(
            number: row.integer(0), key: RecordKey(row, column: 2), position: row.integer(3), checksum: row.integer(4),
            packedIndexKeys: row.bytes(5), body: row.bytes(6))
    }
}

extension Connection {
    func row(_ key: RecordKey, in list: Int64) throws -> Row? {
        try first("SELECT * FROM records WHERE list = ? AND id = ?", list, key, read: Row.init)
    }

    func hasRecord(_ key: RecordKey, in list: Int64) throws -> Bool {
        try integer("SELECT 1 FROM records WHERE list = ? AND id = ?", list, key) != nil
    }

    func row(numbered number: Int64, in list: Int64) throws -> Row? {
        try first("SELECT * FROM records WHERE row = ? AND list = ?", number, list, read: Row.init)
    }

    /// Visits a list's rows in order, until `visit` returns false.
    func scanRows(in list: Int64, while visit: (Row) throws -> Bool) throws {
        try scan("SELECT * FROM records WHERE list = ? ORDER BY position", list) { try visit(Row($0)) }
    }
}
