/// Turns the rows that the triggers have noted into versions.
struct Stamper {
    /// A noted record that is in its list.
    private struct Present {
        let key: RecordKey
        let position: Int64
        let rank: Rank?
    }

    let connection: Connection
    let rules: SyncRules
    let replica: ReplicaID

    /// - Returns: The records whose rows no longer show their versions, since they were damaged.
    func stampAll() throws -> [RecordAddress] {
        var stale: [RecordAddress] = []
        for list in try connection.all("SELECT DISTINCT list FROM sync_dirty", read: { $0.integer(0) }) {
            let name = try connection.listName(of: list)
            let ranks = try newRanks(in: list)
            try connection.scan("SELECT id, time, origin FROM sync_dirty WHERE list = ?", list) { noted in
                var held = try connection.held(RecordKey(noted, column: 0), in: list)
                try stamp(&held, in: name, rank: ranks[held.key], at: noted.integer(1), origin: noted.bytes(2))
                if held.isWithheld { stale.append(RecordAddress(list: list, key: held.key)) }
                if !held.versions.isEmpty { try connection.save(held) }
                return true
            }
        }
        try connection.run("DELETE FROM sync_dirty")
        return stale
    }

    /// - Parameter time: 0 for a record that was there before sync was.
    private func stamp(_ held: inout HeldRecord, in list: String, rank: Rank?, at time: Int64, origin: [UInt8]) throws {
        let rules = rules[list, default: MergeRules()]
        let row = try connection.row(held.key, in: held.list)
        let before = held.versions
        defer { if held.versions != before { held.isUnsent = true } }
        guard let row, let rank else {
            held.rank = nil
            guard !held.isWithheld else { return }
            let stamp = held.versions.nextStamp(at: time, by: replica)
            try held.versions.deleting(stamp: stamp, by: rules).map { held.versions.join($0) }
            return
        }
        let isSound = row.isSound
        let isImport = held.versions.isEmpty && !origin.isEmpty
        if held.isWithheld, isSound {
            // Whoever has mended it has not seen what came meanwhile.
            held.versions.join(Version(seed: row.body, replica: .freshReplica()))
        } else if held.versions.isEmpty, isSound {
            seed(for: row, in: list, at: time, origin: origin).map { held.versions.join($0) }
        }
        if !isSound { held.isWithheld = true }
        guard let body = held.isWithheld ? try held.versions.body(by: rules) : row.body else { return }
        let stamp = held.versions.nextStamp(at: time, by: replica)
        if var edit = try held.versions.editing(to: body, rank: rank, stamp: stamp, by: rules) {
            // Another device may have imported it too, and taken that back. To import it here beats that, as an edit does.
            if isImport { edit.otherStamps[Cell([]).name] = stamp }
            held.versions.join(edit)
        }
        held.rank = rank
    }

    /// What other replicas may have made too. Nil for a record that is this one's own.
    private func seed(for row: Row, in list: String, at time: Int64, origin: [UInt8]) -> Version? {
        if list == StoredConflict.list.name { return Version(seed: row.body, named: Array(row.key.description.utf8)) }
        var body = time == 0 ? row.body : nil
        if !origin.isEmpty { body = origin }
        if let declared = rules[list]?.origins[row.key.description] { body = Array(declared.utf8) }
        return body.map { Version(seed: $0, named: $0) }
    }

    /// The rows that were not noted are in the order of their ranks, so each run of noted ones is ranked between two.
    private func newRanks(in list: Int64) throws -> [RecordKey: Rank] {
        let present = try connection.all(
            """
            SELECT id, position, rank FROM sync_dirty CROSS JOIN records USING (list, id)
            LEFT JOIN sync_versions USING (list, id) WHERE list = ? ORDER BY +position
            """, list
        ) { row in
            let rank = row.bytes(2)
            return Present(
                key: RecordKey(row, column: 0), position: row.integer(1), rank: rank.isEmpty ? nil : Rank(bytes: rank))
        }
        var ranks = [RecordKey: Rank](minimumCapacity: present.count)
        var rest = present[...]
        while let first = rest.first {
            let lower = try rankedRow(before: first.position, in: list)
            let upper = try rankedRow(after: first.position, in: list)
            let run = rest.prefix { $0.position < upper?.position ?? .max }
            let new = Rank.ranks(keeping: run.map(\.rank), after: lower, before: upper?.rank)
            for (record, rank) in zip(run, new) { ranks[record.key] = rank }
            rest = rest.dropFirst(run.count)
        }
        return ranks
    }

    private func rankedRow(before position: Int64, in list: Int64) throws -> Rank? {
        try connection.first(
            """
            SELECT rank FROM records CROSS JOIN sync_versions USING (list, id) WHERE list = ?1 AND position < ?2
            AND rank IS NOT NULL ORDER BY position DESC
            """, list, position
        ) { Rank(bytes: $0.bytes(0)) }
    }

    private func rankedRow(after position: Int64, in list: Int64) throws -> (position: Int64, rank: Rank)? {
        try connection.first(
            """
            SELECT position, rank FROM records CROSS JOIN sync_versions USING (list, id) WHERE list = ?1 AND position > ?2
            AND rank IS NOT NULL AND NOT EXISTS (SELECT 1 FROM sync_dirty WHERE list = ?1 AND id = records.id)
            ORDER BY position
            """, list, position
        ) { ($0.integer(0), Rank(bytes: $0.bytes(1))) }
    }
}

extension Row {
    /// Whether other replicas may be sent it.
    var isSound: Bool { isIntact && (try? JSONReader.read(body) { try $0.value(depth: 0) }) != nil }
}
