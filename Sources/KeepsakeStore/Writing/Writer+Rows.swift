/// The four ways in which a row changes. Each keeps the indexes, the totals and the log in step with it.
///
/// `keys` are the record's keys in the indexes that the list's definition has, or nil if it cannot be decoded.
extension Writer {
    func insert(_ row: Row, into list: OpenList, keys: [IndexKey]?) throws {
        var row = row
        row.packedIndexKeys = IndexKey.pack(keys ?? [])
        try connection.run(
            "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (list, id) DO NOTHING",
            list.id, row.key, row.position, row.checksum, row.packedIndexKeys, SQLText(bytes: row.body))
        guard try connection.changedRowCount == 1 else { throw StoreError.duplicate(row.key, in: list.name) }
        row.number = try connection.lastRowID
        try addEntries(keys ?? [], of: row)
        try addBlobReferences(in: row.body, row: row.number)
        try addToBacklog(row, in: list, isDecoded: keys != nil)
        if known.end?.list == list.id { known.end = (list.id, max(row.position, known.end?.position ?? .min)) }
        commit?.add(row, in: list.name)
        totals.listCounts[list.id, default: 0] += 1
        if list.hasRules { rules.noteWrite(of: row.key, in: list) }
        step.add(Change(row, in: list, .inserted(checksum: row.checksum)))
    }

    /// Adds a row whose record is not at hand. The indexes catch up with it later.
    func append(_ body: [UInt8], key: RecordKey, to list: OpenList) throws {
        let row = Row(key: key, position: try freePosition(at: .last, in: list), body: body)
        try insert(row, into: list, keys: nil)
    }

    func replaceBody(of row: Row, in list: OpenList, with body: [UInt8], keys: [IndexKey]?) throws {
        let packedKeys = IndexKey.pack(keys ?? [])
        var new = row
        new.body = body
        new.checksum = Checksum.of(body)
        try connection.run(
            "UPDATE records SET checksum = ?, index_keys = ?, body = ? WHERE row = ?",
            new.checksum, packedKeys, SQLText(bytes: body), row.number)
        try removeBlobReferences(of: row)
        try addBlobReferences(in: body, row: row.number)
        if packedKeys != row.packedIndexKeys { try replaceEntries(of: row, with: keys ?? []) }
        try addToBacklog(row, in: list, isDecoded: keys != nil)
        commit?.add(new, in: list.name)
        if list.hasRules { rules.noteWrite(of: row.key, in: list) }
        step.add(Change(row, in: list, .updated(before: row.body, after: body)))
    }

    func reposition(_ row: Row, in list: OpenList, to position: Int64) throws {
        try connection.run("UPDATE records SET position = ? WHERE row = ?", position, row.number)
        for key in try indexKeys(of: row) {
            try connection.run(
                "UPDATE index_entries SET key = ? WHERE index_id = ? AND key = ?",
                key.entry(at: position), key.index, key.entry(at: row.position))
        }
        var moved = row
        moved.position = position
        known.end = nil
        commit?.add(moved, in: list.name, isEdited: false)
        step.add(Change(row, in: list, .moved(from: row.position, to: position)))
    }

    func delete(_ row: Row, from list: OpenList) throws {
        try removeEntries(indexKeys(of: row), of: row)
        try removeBlobReferences(of: row)
        try connection.run("DELETE FROM records WHERE row = ?", row.number)
        known.end = nil
        commit?.add(row, in: list.name, isGone: true)
        totals.listCounts[list.id, default: 0] -= 1
        step.add(Change(row, in: list, .deleted(position: row.position, checksum: row.checksum, body: row.body)))
        try noteRemoval(of: row.key, from: list)
    }
}

extension Change {
    fileprivate init(_ row: Row, in list: Writer.OpenList, _ effect: Effect) {
        self.init(list: list.id, row: row.number, key: row.key, effect: effect)
    }
}
