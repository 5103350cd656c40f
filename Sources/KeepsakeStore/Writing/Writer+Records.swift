/// A record as a write has left it.
struct Written<Record> {
    let place: ListPlace
    let record: Record
    /// False after an edit that changed nothing.
    var isChanged = true
}

/// Changes to records whose type is known.
extension Writer {
    /// Up to this many changes, an insert that would not decode throws at once. Later its transaction does.
    private static let smallTransactionLimit = 1000

    @discardableResult
    func insert<Record>(
        _ record: Record, into definition: ListDefinition<Record>, at place: Placement<RecordKey>
    ) throws -> Written<Record> {
        if proofreader == nil, step.changeCount >= Self.smallTransactionLimit { proofreader = Proofreader() }
        let coder = try definition.coder
        let prepared = try proofreader.map { try coder.prepare(record, for: $0) } ?? coder.prepare(record)
        return try insert(prepared, into: definition, at: place)
    }

    /// - Parameter note: Is given each record as it was written.
    func append<Record>(
        contentsOf records: [Record], to definition: ListDefinition<Record>, note: (Written<Record>) -> Void = { _ in }
    ) throws {
        try definition.coder.prepare(records) { note(try insert($0, into: definition, at: .last)) }
    }

    private func insert<Record>(
        _ prepared: NewRecord<Record>, into definition: ListDefinition<Record>, at place: Placement<RecordKey>
    ) throws -> Written<Record> {
        let new =
            if let record = prepared.proof {
                ProvenBody(bytes: prepared.body.bytes, record: record)
            } else {
                try definition.coder(in: registry).encode(prepared.record) { _ in }.proven()
            }
        try keep(prepared.body.blobs)
        let list = try open(definition)
        let key = try RecordKey(prepared.record.id)
        let row = Row(key: key, position: try freePosition(at: place, in: list), body: new.bytes)
        try insert(row, into: list, keys: definition.indexKeys(of: new.record, for: list.indexes))
        try keepWitnesses(to: new.notes, in: new.bytes, of: list)
        return Written(place: row.place, record: new.record)
    }

    func upsert<Record>(_ record: Record, into definition: ListDefinition<Record>) throws -> Written<Record> {
        let key = try RecordKey(record.id)
        guard try connection.hasRecord(key, in: open(definition).id) else {
            return try insert(record, into: definition, at: .last)
        }
        return try update(key, in: definition) { _ in RecordEdit(new: record) }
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
        let row = try existingRow(key, in: list)
        let record = try readableRecord(in: row, as: definition)
        try delete(row, from: list)
        return record
    }

    func existingRow(_ key: RecordKey, in list: OpenList) throws -> Row {
        guard let row = try connection.row(key, in: list.id) else { throw StoreError.noRecord(key, in: list.name) }
        return row
    }

    func readableRecord<Record>(in row: Row, as definition: ListDefinition<Record>) throws -> Record {
        switch try definition.read(row, with: definition.coder(in: registry)) {
        case .success(let record):
            return record
        case .failure(let unreadable):
            registry.report(unreadable)
            throw unreadable.refusal
        }
    }
}
