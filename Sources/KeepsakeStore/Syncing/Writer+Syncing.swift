import Foundation

/// What imports, migrations, restores and discards must tell sync, if it is on.
extension Writer {
    /// Another device may import the same file. These records then start as the same versions there.
    func noteImported(_ changes: @autoclosure () -> [Change]) throws {
        guard try connection.isSyncing() else { return }
        for change in changes() {
            guard case .inserted = change.effect else { continue }
            try connection.run(
                """
                UPDATE sync_dirty SET origin = (SELECT CAST(body AS BLOB) FROM records WHERE list = ?1 AND id = ?2)
                WHERE list = ?1 AND id = ?2
                """, change.list, change.key)
        }
    }

    /// To discard a damaged record is no wish to delete it elsewhere. The next round brings back its last good version.
    func noteDiscarded(_ row: Row, from list: OpenList) throws {
        guard !row.isSound, try connection.isSyncing() else { return }
        try connection.run("UPDATE sync_versions SET is_withheld = 1 WHERE list = ? AND id = ?", list.id, row.key)
    }

    /// A backup's deletions that had not gone out may have been undone since. The next round brings those records back.
    func withdrawUnsentDeletions() throws {
        guard try connection.isSyncing() else { return }
        try connection.run(
            """
            UPDATE sync_versions SET is_withheld = 1
            WHERE (list, id) IN (SELECT list, id FROM sync_dirty EXCEPT SELECT list, id FROM records)
            """)
    }

    /// Runs migrations so that sync takes them for no edit, since every replica runs them for itself.
    func rewritingVersions(in migrate: () throws -> Void) throws {
        let connection = try connection
        guard try connection.isSyncing() else { return try migrate() }
        // Nothing has checked yet that this store is no copy, so its own id may not be used.
        let stamper = Stamper(connection: connection, rules: try connection.syncRules(), replica: .freshReplica())
        let damaged = try stamper.stampAll()
        try migrate()
        let noted = try connection.all("SELECT list, id FROM sync_dirty") { ($0.integer(0), RecordKey($0, column: 1)) }
        for (list, key) in noted {
            var held = try connection.held(key, in: list)
            let rules = stamper.rules[try connection.listName(of: list), default: MergeRules()]
            let body = try connection.row(key, in: list)?.body
            guard let migrated = try held.versions.migrating(to: body, by: rules) else { continue }
            held.versions = Versions([migrated])
            try connection.save(held)
        }
        try connection.run("UPDATE sync_dirty SET time = 0")
        _ = try stamper.stampAll()
        for record in damaged {
            try connection.run("INSERT OR IGNORE INTO sync_dirty VALUES (?, ?, 0, NULL)", record.list, record.key)
        }
    }

    /// Gives a backup the live store's versions, so that all in which its records differ goes out as edits.
    func takeVersions(from live: Connection) throws {
        let connection = try connection
        guard try live.isSyncing() else { return }
        try connection.execute(script: SyncSchema.removal + SyncSchema.script)
        try live.scan("SELECT kind, name, value FROM sync_state ORDER BY rowid") { row in
            try connection.setSyncNote(row.text(0), row.text(1), to: row.bytes(2))
            return true
        }
        try live.scan("SELECT * FROM sync_versions") { row in
            let held = try live.heldRecord(in: row)
            let list = try listID(creating: live.listName(of: held.list))
            try connection.save(
                HeldRecord(list: list, key: held.key, versions: held.versions, rank: held.rank, isUnsent: held.isUnsent)
            )
            return true
        }
        try connection.run(
            """
            INSERT INTO sync_dirty SELECT list, id, ?, NULL
            FROM (SELECT list, id FROM records UNION SELECT list, id FROM sync_versions)
            """, Int64(Date().timeIntervalSince1970 * 1000))
    }
}
