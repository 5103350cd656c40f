/// What a store has while sync is on. `docs/store-format.md` explains each table.
///
/// Triggers note the changes, so those of a build that knows nothing of sync are noted too.
enum SyncSchema {
    private static let now = "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"

    private static func noting(_ row: String, orElse update: String) -> String {
        """
        BEGIN INSERT INTO sync_dirty VALUES (\(row).list, \(row).id, \(now), NULL) ON CONFLICT (list, id) DO \(update); END
        """
    }

    static let script = """
        CREATE TABLE sync_state (kind TEXT, name TEXT, value BLOB NOT NULL, UNIQUE (kind, name));
        CREATE TABLE sync_dirty (list INTEGER, id, time INTEGER NOT NULL, origin BLOB, PRIMARY KEY (list, id)) WITHOUT ROWID;
        CREATE TABLE sync_versions (
            list INTEGER NOT NULL, id NOT NULL, rank BLOB, is_unsent INTEGER NOT NULL, is_withheld INTEGER NOT NULL,
            checksum INTEGER NOT NULL, versions BLOB NOT NULL, UNIQUE (list, id));
        CREATE INDEX sync_versions_by_rank ON sync_versions (list, rank, id) WHERE rank IS NOT NULL;
        CREATE INDEX sync_versions_unsent ON sync_versions (list, rank) WHERE is_unsent;
        CREATE TRIGGER sync_insert AFTER INSERT ON records \(noting("new", orElse: "UPDATE SET time = excluded.time"));
        CREATE TRIGGER sync_edit AFTER UPDATE OF body ON records \(noting("new", orElse: "UPDATE SET time = excluded.time"));
        CREATE TRIGGER sync_move AFTER UPDATE OF position ON records \(noting("new", orElse: "NOTHING"));
        CREATE TRIGGER sync_delete AFTER DELETE ON records \(noting("old", orElse: "UPDATE SET time = excluded.time"));
        """

    static let removal = """
        DROP TRIGGER IF EXISTS sync_insert; DROP TRIGGER IF EXISTS sync_edit;
        DROP TRIGGER IF EXISTS sync_move; DROP TRIGGER IF EXISTS sync_delete;
        DROP TABLE IF EXISTS sync_state; DROP TABLE IF EXISTS sync_dirty; DROP TABLE IF EXISTS sync_versions;
        """
}

/// The rules of all lists that have any, by their names.
package typealias SyncRules = [String: MergeRules]

extension Connection {
    func isSyncing() throws -> Bool {
        try integer("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = 'sync_state'") != nil
    }

    func syncNote(_ kind: String, _ name: String) throws -> [UInt8]? {
        try first("SELECT value FROM sync_state WHERE kind = ? AND name = ?", kind, name) { $0.bytes(0) }
    }

    func setSyncNote(_ kind: String, _ name: String, to value: [UInt8]?) throws {
        guard let value else { return try run("DELETE FROM sync_state WHERE kind = ? AND name = ?", kind, name) }
        try run("INSERT OR REPLACE INTO sync_state VALUES (?, ?, ?)", kind, name, value)
    }

    func syncRules() throws -> SyncRules {
        try syncNote("rules", "").map { try StoredValue(json: $0).decode(SyncRules.self) } ?? [:]
    }

    func setSyncRules(_ rules: SyncRules) throws {
        try setSyncNote("rules", "", to: StoredValue(encoding: rules).json())
    }
}
