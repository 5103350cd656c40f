/// Changes to records whose type is known.
extension Writer {
    /// Up to this many changes, an insert that would not decode throws at once. Later its transaction does.
    private static let smallTransactionLimit = 1000

    func insert<Record>(
        _ record: Record, into definition: ListDefinition<Record>, at place: Placement<RecordKey>
    ) throws {
        if proofreader == nil, step.changeCount >= Self.smallTransactionLimit { proofreader = Proofreader() }
        let encoded = try definition.coder(in: registry).encode(record, proofreader: proofreader, keep: keep)
        let body = try encoded.value.recordBody()
        let list = try open(definition)
        let row = Row(
            number: 0, key: try RecordKey(record.id), position: try freePosition(at: place, in: list),
            checksum: Checksum.of(body), packedIndexKeys: [], body: body)
        try insert(row, into: list, keys: definition.indexKeys(of: encoded.record, for: list.indexes))
        try keepWitnesses(to: encoded.notes, in: body, of: list)
    }

    /// - Parameter edit: Is given the stored record.
    func update<Record>(
        _ key: RecordKey, in definition: ListDefinition<Record>, edit: (Record) throws -> RecordEdit<Record>
    ) throws -> Record {
        let list = try open(definition)
        let coder = try definition.coder(in: registry)
        var (row, stored) = try readableRow(key, in: list, as: definition)
        let changeCount = step.changeCount
        var edit = try coder.take(edit, of: stored.record)
        // The closure may itself have written to the store.
        if step.changeCount != changeCount {
            (row, stored) = try readableRow(key, in: list, as: definition)
            edit.seen = try coder.tree(of: stored.record)
        }
        guard let result = try coder.apply(edit, to: stored.value, keep: keep) else { return stored.record }
        let body = try result.value.recordBody()
        try replaceBody(of: row, in: list, with: body, keys: definition.indexKeys(of: result.record, for: list.indexes))
        try keepWitnesses(to: result.notes, in: body, of: list)
        step.typedField = stored.value.onlyChangedText(in: result.value).map { "\(list.id)/\(key)\($0)" }
        return result.record
    }

    func move(_ key: RecordKey, in list: OpenList, to place: Placement<RecordKey>) throws {
        let position = try existingRow(key, in: list).position
        guard place.neighbour != key else { return }
        let gap = try gap(at: place, in: list)
        guard gap.lower != position, gap.upper != position else { return }
        let target = try freePosition(in: gap, of: list)
        // Read again, since making room may have moved it.
        try reposition(existingRow(key, in: list), in: list, to: target)
    }

    func remove<Record>(_ key: RecordKey, from definition: ListDefinition<Record>) throws -> Record {
        let list = try open(definition)
        let (row, stored) = try readableRow(key, in: list, as: definition)
        try delete(row, from: list)
        return stored.record
    }

    func existingRow(_ key: RecordKey, in list: OpenList) throws -> Row {
        guard let row = try connection.row(key, in: list.id) else { throw StoreError.noRecord(key, in: list.name) }
        return row
    }

    private func readableRow<Record>(
        _ key: RecordKey, in list: OpenList, as definition: ListDefinition<Record>
    ) throws -> (Row, (record: Record, value: StoredValue)) {
        let row = try existingRow(key, in: list)
        switch try definition.read(row, with: definition.coder(in: registry)) {
        case .success(let stored):
            return (row, stored)
        case .failure(let unreadable):
            registry.report(unreadable)
            throw unreadable.refusal
        }
    }
}
