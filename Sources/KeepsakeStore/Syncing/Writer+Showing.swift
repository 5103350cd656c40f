/// Makes rows show their versions. Before and after each, the list is in the order of its ranks.
extension Writer {
    /// - Returns: The conflicts among its versions.
    func show(_ held: HeldRecord, in list: OpenList, by rules: MergeRules) throws -> [StoredConflict] {
        var held = held
        let row = try connection.row(held.key, in: list.id)
        let oldRank = held.rank
        let body = try held.versions.body(by: rules)
        held.rank = body == nil ? nil : held.versions.place?.rank
        held.isWithheld = row?.isIntact == false || held.isWithheld && row?.isSound == false
        try connection.save(held)
        switch (row, body) {
        case (nil, nil):
            break
        case (let row?, nil):
            if !held.isWithheld { try delete(row, from: list) }
        case (nil, let body?):
            let position = try freePosition(at: place(of: held), in: list)
            let row = Row(key: held.key, position: position, body: body)
            try insert(row, into: list, keys: decodedKeys(of: row, in: list))
        case (let row?, let body?):
            if body != row.body, !held.isWithheld {
                let new = Row(key: row.key, position: row.position, body: body)
                try replaceBody(of: row, in: list, with: body, keys: decodedKeys(of: new, in: list))
            }
            if held.rank != oldRank { try move(held.key, in: list, to: place(of: held)) }
        }
        return try StoredConflict.all(among: held, in: list.name, by: rules)
    }

    /// Adds those that this replica has never had. One that was settled stays so.
    func raise(_ conflicts: [StoredConflict]) throws {
        guard !conflicts.isEmpty else { return }
        let list = try open(StoredConflict.list).id
        for var conflict in conflicts {
            let key = RecordKey.uuid(conflict.id)
            guard try !connection.hasRecord(key, in: list), try connection.held(key, in: list).versions.isEmpty else {
                continue
            }
            conflict.blobs = try conflict.blobs.filter { try connection.hasBlob($0.digest) }
            try insert(conflict, into: StoredConflict.list, at: .last)
        }
    }

    /// Brings back what records belong to, or clears their references where the rule for a deletion says so.
    func mendReferences(among violations: [RuleViolation]) throws {
        for violation in violations where violation.kind == .reference {
            guard let (name, parent) = violation.other else { continue }
            let parents = try open(named: name)
            guard try !connection.hasRecord(parent, in: parents.id) else { continue }
            for reference in try references(to: parents) {
                let children = try records(referringTo: parent, by: reference)
                if reference.reference.action != .clear {
                    if !children.isEmpty { try bringBack(parent, to: parents) }
                    continue
                }
                let list = try open(list: reference.list)
                for row in try children.map({ try existingRow($0, in: list) }) where row.isSound {
                    try clear(reference.reference, in: row, of: list)
                }
            }
        }
    }

    /// Returns whether the record is there now. It is not unless its deletion has kept its body.
    @discardableResult
    func bringBack(_ key: RecordKey, to list: OpenList) throws -> Bool {
        if try connection.hasRecord(key, in: list.id) { return true }
        guard let body = try connection.deletedBody(of: key, in: list.id) else { return false }
        let row = Row(key: key, position: try freePosition(at: .last, in: list), body: body)
        try insert(row, into: list, keys: decodedKeys(of: row, in: list))
        return true
    }

    private func place(of held: HeldRecord) throws -> Placement<RecordKey> {
        guard let rank = held.rank else { return .last }
        let predecessor = try connection.first(
            """
            SELECT id FROM sync_versions WHERE list = ? AND rank IS NOT NULL AND (rank, id) < (?, ?)
            ORDER BY rank DESC, id DESC LIMIT 1
            """, held.list, rank.bytes, held.key
        ) { RecordKey($0, column: 0) }
        return predecessor.map { .after($0) } ?? .first
    }
}

extension Connection {
    func hasBlob(_ digest: String) throws -> Bool { try integer("SELECT 1 FROM blobs WHERE digest = ?", digest) != nil }

    func deletedBody(of key: RecordKey, in list: Int64) throws -> [UInt8]? {
        guard try isSyncing() else { return nil }
        let versions = try held(key, in: list).versions
        let rules = try syncRules()[listName(of: list), default: MergeRules()]
        let body = try versions.body(by: rules) ?? versions.latestDeletion?.body
        return body?.isEmpty == true ? nil : body
    }
}
