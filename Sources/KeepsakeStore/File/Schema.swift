/// The tables of a store. `docs/store-format.md` explains each.
enum Schema {
    /// "KPSK", in the header of every store.
    static let applicationID: UInt32 = 0x4B50_534B
    static let version: UInt32 = 1

    static let script = """
        PRAGMA application_id = \(applicationID);
        PRAGMA user_version = \(version);
        CREATE TABLE meta (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE lists (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, count INTEGER NOT NULL DEFAULT 0);
        CREATE TABLE records (
            row INTEGER PRIMARY KEY, list INTEGER NOT NULL, id NOT NULL, position INTEGER NOT NULL,
            checksum INTEGER NOT NULL, index_keys BLOB NOT NULL, body TEXT NOT NULL);
        CREATE UNIQUE INDEX records_by_id ON records (list, id);
        CREATE UNIQUE INDEX records_by_position ON records (list, position);
        CREATE TABLE indexes (
            id INTEGER PRIMARY KEY AUTOINCREMENT, list INTEGER NOT NULL, name TEXT NOT NULL, version INTEGER NOT NULL,
            step INTEGER NOT NULL);
        CREATE TABLE index_entries (
            index_id INTEGER, key BLOB, row INTEGER NOT NULL, amount INTEGER NOT NULL,
            PRIMARY KEY (index_id, key)) WITHOUT ROWID;
        CREATE TABLE index_totals (
            index_id INTEGER, key BLOB, count INTEGER NOT NULL, sum INTEGER NOT NULL,
            PRIMARY KEY (index_id, key)) WITHOUT ROWID;
        CREATE TABLE index_backlog (
            index_id INTEGER, is_unreadable INTEGER, row INTEGER,
            PRIMARY KEY (index_id, is_unreadable, row)) WITHOUT ROWID;
        CREATE VIRTUAL TABLE search USING fts5(text, tokenize = ascii, columnsize = 0);
        CREATE TABLE blobs (digest TEXT NOT NULL UNIQUE, data BLOB NOT NULL);
        CREATE TABLE blob_references (row INTEGER, digest TEXT, PRIMARY KEY (row, digest)) WITHOUT ROWID;
        CREATE INDEX blob_references_by_digest ON blob_references (digest);
        CREATE TABLE blob_releases (digest TEXT PRIMARY KEY, step INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE adoptions (list TEXT, storage TEXT, PRIMARY KEY (list, storage)) WITHOUT ROWID;
        CREATE TABLE log (
            step INTEGER PRIMARY KEY, kind INTEGER NOT NULL, reverts INTEGER, device TEXT NOT NULL,
            time INTEGER NOT NULL, name TEXT NOT NULL, lists BLOB NOT NULL, typed_field TEXT,
            checksum INTEGER NOT NULL, changes BLOB NOT NULL);
        CREATE TABLE receipts (
            number INTEGER PRIMARY KEY, request TEXT NOT NULL UNIQUE, step INTEGER, step_name TEXT,
            reply BLOB NOT NULL);
        CREATE TABLE device_state (
            device TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (device, name)) WITHOUT ROWID;
        """
}

/// The numbers that the `meta` table holds.
enum Meta: String {
    /// The newest step that the log no longer holds.
    case horizon
    case historyLimit = "history_limit"
    /// The number of the last migration that has run.
    case migration
    /// 1 if the store has synced, and then stopped.
    case hasLeftSync = "has_left_sync"
}

extension Connection {
    func value(of name: Meta) throws -> Int64? {
        try integer("SELECT value FROM meta WHERE name = ?", name.rawValue)
    }

    func set(_ name: Meta, to value: Int64) throws {
        try run("INSERT OR REPLACE INTO meta VALUES (?, ?)", name.rawValue, value)
    }

    func listID(named name: String) throws -> Int64? {
        try integer("SELECT id FROM lists WHERE name = ?", name)
    }

    func listName(of id: Int64) throws -> String {
        try first("SELECT name FROM lists WHERE id = ?", id) { $0.text(0) } ?? "#\(id)"
    }
}
