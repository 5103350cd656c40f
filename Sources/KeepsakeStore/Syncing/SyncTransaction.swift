/// The store's side of a round of sync. It knows nothing of where the bytes come from or go.
///
/// The order is `stamp`, `join`, `merge`, `stamp` again for the repair's changes, and `pack`.
package final class SyncTransaction {
    private let transaction: StoreTransaction
    private let connection: Connection
    private var rules: SyncRules
    /// Joined but not yet shown, so that no conflict is raised which a later file has already settled.
    private var joined: [RecordAddress] = []

    private var writer: Writer { transaction.writer }

    init(_ transaction: StoreTransaction) throws {
        self.transaction = transaction
        connection = try transaction.writer.connection
        rules = try connection.isSyncing() ? connection.syncRules() : [:]
    }

    /// Turns sync on, or starts it anew. Every record will be a seed, so equal ones coincide with another store's.
    ///
    /// In a store that has synced before they are early edits instead. One that was edited back to an old seed would
    /// else count as replaced.
    package func start() throws {
        let time = try connection.value(of: .hasLeftSync) ?? 0
        try connection.execute(script: SyncSchema.removal + SyncSchema.script)
        try connection.run("INSERT INTO sync_dirty SELECT list, id, ?, NULL FROM records", time)
        rules = [:]
    }

    package func stop() throws {
        try connection.execute(script: SyncSchema.removal)
        try connection.set(.hasLeftSync, to: 1)
    }

    package func adopt(_ new: SyncRules) throws {
        for name in Set(rules.keys).union(new.keys) where rules[name] != new[name] {
            guard let list = try connection.listID(named: name) else { continue }
            let (from, to) = (rules[name, default: MergeRules()], new[name, default: MergeRules()])
            for var held in try connection.all(
                "SELECT * FROM sync_versions WHERE list = ?", list, read: connection.heldRecord)
            {
                held.versions = try held.versions.recut(from: from, to: to)
                try connection.save(held)
            }
        }
        rules = new
        try connection.setSyncRules(new)
    }

    /// Keeps bytes of the caller's own, in step with the records. Nil removes them.
    package func setNote(_ kind: String, _ name: String, to value: [UInt8]?) throws {
        try connection.setSyncNote(kind, name, to: value)
    }

    package func removeNotes(_ kind: String) throws {
        try connection.run("DELETE FROM sync_state WHERE kind = ?", kind)
    }

    package func stamp(as replica: ReplicaID) throws {
        joined += try Stamper(connection: connection, rules: rules, replica: replica).stampAll()
    }

    /// Takes in what another replica's ``pack(_:partSize:into:)`` gave. No row changes before ``merge(repair:)``.
    ///
    /// - Parameter shared: The ids under which two stores may have written these versions.
    package func join(_ entries: [UInt8], distrusting shared: [ReplicaID]) throws {
        var lists: [String: Int64] = [:]
        try SyncEntry.forEach(in: entries) { entry in
            let list = try lists[entry.list] ?? writer.listID(creating: entry.list)
            lists[entry.list] = list
            var held = try connection.held(entry.key, in: list)
            let before = held.versions
            let rescued = shared.flatMap { before.rescued(meeting: entry.versions, distrusting: $0) }
            for version in entry.versions.all + rescued { held.versions.join(version) }
            if !rescued.isEmpty { held.isUnsent = true }
            guard held.versions != before else { return }
            try connection.save(held)
            joined.append(RecordAddress(list: list, key: entry.key))
        }
    }

    /// Writes what was joined, and has it repaired. What the repair leaves wrong is kept, since sync must go on.
    ///
    /// - Returns: How many records have changed.
    package func merge(repair: (StoreTransaction, ChangedRecords) throws -> Void) throws -> Int {
        guard !joined.isEmpty else { return 0 }
        let count = try transaction.store.mergeUnseeded(in: transaction) {
            try showJoined()
        } repair: { transaction, changed in
            try repair(transaction, changed)
            try writer.mendReferences(among: changed.violations)
        }
        writer.rules.soundChangeCount = writer.step.changeCount
        return count
    }

    private func showJoined() throws -> Int {
        var lists: [Int64: Writer.OpenList] = [:]
        var conflicts: [StoredConflict] = []
        var count = 0
        var shown: Set<RecordAddress> = []
        for address in exchange(&joined, with: []) where shown.insert(address).inserted {
            let held = try connection.held(address.key, in: address.list)
            let list = try lists[held.list] ?? writer.open(list: held.list)
            lists[held.list] = list
            let before = writer.step.changeCount
            conflicts += try writer.show(held, in: list, by: rules[list.name, default: MergeRules()])
            if writer.step.changeCount > before { count += 1 }
        }
        try connection.run("DELETE FROM sync_dirty")
        try writer.raise(conflicts)
        return count
    }
}

/// What goes out.
extension SyncTransaction {
    package enum Selection {
        /// What waits to be sent, which then counts as sent.
        case unsent
        case everything
    }

    package func hasUnsent() throws -> Bool {
        try connection.integer("SELECT 1 FROM sync_versions WHERE is_unsent") != nil
    }

    package func markAllUnsent() throws { try connection.run("UPDATE sync_versions SET is_unsent = 1") }

    /// Hands over records' versions, in parts of about `partSize` bytes.
    ///
    /// - Returns: How many records those are, and the digests of the blobs that they use.
    package func pack(
        _ selection: Selection, partSize: Int, into take: ([UInt8]) throws -> Void
    ) throws -> (recordCount: Int, blobs: Set<String>) {
        var packer = Packer()
        var count = 0
        var names: [Int64: String] = [:]
        var digests: Set<String> = []
        func add(_ row: SQLRow) throws -> Bool {
            let list = try names[row.integer(0)] ?? connection.listName(of: row.integer(0))
            names[row.integer(0)] = list
            let versions = try connection.packedVersions(in: row)
            SyncEntry.pack(versions, of: RecordKey(row, column: 1), in: list, into: &packer)
            count += 1
            digests.formUnion(Writer.digests(in: versions))
            if packer.bytes.count >= partSize { try take(exchange(&packer, with: Packer()).bytes) }
            return true
        }
        // In the order of the ranks, so that a new replica only appends.
        switch selection {
        case .unsent:
            try connection.scan("SELECT * FROM sync_versions WHERE is_unsent ORDER BY list, rank", while: add)
            try connection.run("UPDATE sync_versions SET is_unsent = 0 WHERE is_unsent")
        case .everything:
            try connection.scan("SELECT * FROM sync_versions WHERE rank IS NOT NULL ORDER BY list, rank", while: add)
            try connection.scan("SELECT * FROM sync_versions WHERE rank IS NULL", while: add)
        }
        if !packer.bytes.isEmpty { try take(packer.bytes) }
        let used = try digests.filter { digest in
            try connection.integer("SELECT 1 FROM blob_references JOIN blobs USING (digest) WHERE digest = ?", digest)
                != nil
        }
        return (count, used)
    }
}
