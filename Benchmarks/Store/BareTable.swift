import CKeepsakeSQLite
import Foundation

/// What an app would write by hand: a UUID-keyed, ordered table through SQLite's C API, with `JSONEncoder`.
final class BareTable {
    private var handle: OpaquePointer?
    private var statements: [String: OpaquePointer] = [:]
    private let encoder = JSONEncoder()
    private var nextPosition: Int64 = 0

    init(at url: URL) {
        sqlite3_open(url.path, &handle)
        let script = """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16000;
            CREATE TABLE IF NOT EXISTS items (id BLOB PRIMARY KEY, position INTEGER NOT NULL, body BLOB NOT NULL);
            CREATE INDEX IF NOT EXISTS items_by_position ON items (position);
            """
        precondition(sqlite3_exec(handle, script, nil, nil, nil) == SQLITE_OK)
    }

    deinit {
        for statement in statements.values { sqlite3_finalize(statement) }
        sqlite3_close(handle)
    }

    func insert(_ items: [Item]) throws {
        run("BEGIN IMMEDIATE")
        for item in items {
            nextPosition += 1 << 20
            run("INSERT INTO items VALUES (?1, ?2, ?3)", item.id, nextPosition, try encoder.encode(item))
        }
        run("COMMIT")
    }

    func update(_ item: Item) throws {
        run("UPDATE items SET body = ?3 WHERE id = ?1", item.id, 0, try encoder.encode(item))
    }

    func delete(_ id: UUID) { run("DELETE FROM items WHERE id = ?1", id) }

    func move(_ id: UUID, before place: Int) {
        run("UPDATE items SET position = ?2 WHERE id = ?1", id, Int64(place) << 20 + 1)
    }

    /// Decodes the first column of each row.
    func read<Record: Decodable>(_ type: Record.Type, from sql: String) throws -> [Record] {
        let statement = prepared(sql)
        let decoder = JSONDecoder()
        defer { sqlite3_reset(statement) }
        var records: [Record] = []
        while sqlite3_step(statement) == SQLITE_ROW {
            records.append(
                try decoder.decode(
                    type,
                    from: Data(bytes: sqlite3_column_blob(statement, 0), count: Int(sqlite3_column_bytes(statement, 0)))
                ))
        }
        return records
    }

    private func prepared(_ sql: String) -> OpaquePointer? {
        if statements[sql] == nil { sqlite3_prepare_v2(handle, sql, -1, &statements[sql], nil) }
        return statements[sql]
    }

    private func run(_ sql: String, _ id: UUID? = nil, _ position: Int64 = 0, _ body: Data = Data()) {
        let statement = prepared(sql)
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        if let id {
            _ = withUnsafeBytes(of: id.uuid) { sqlite3_bind_blob(statement, 1, $0.baseAddress, 16, copy) }
            sqlite3_bind_int64(statement, 2, position)
            _ = body.withUnsafeBytes { sqlite3_bind_blob(statement, 3, $0.baseAddress, Int32($0.count), copy) }
        }
        precondition(sqlite3_step(statement) == SQLITE_DONE)
        sqlite3_reset(statement)
    }
}
