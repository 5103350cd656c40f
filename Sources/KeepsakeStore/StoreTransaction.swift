/// Changes that are saved together. It is valid only inside ``Store/transaction(_:_:)``.
///
/// Each change costs the same however many records the list holds.
public struct StoreTransaction {
    let store: Store
    let writer: Writer

    /// What the step is called in the history. Set it when the name depends on what the transaction finds.
    public var name: String {
        get { wholeName.text }
        nonmutating set { wholeName = StepName(newValue) }
    }

    package var wholeName: StepName {
        get { writer.step.name }
        nonmutating set { writer.step.name = newValue }
    }

    /// Whether this is a keystroke. Keystrokes in one text field, at most five seconds apart, are undone together.
    public var isTyping: Bool {
        get { writer.step.isTyping }
        nonmutating set { writer.step.isTyping = newValue }
    }

    /// The field that a keystroke is in, if that is no text or if other fields of its record change with it.
    package var leadingField: String? {
        get { writer.step.leadingField }
        nonmutating set { writer.step.leadingField = newValue }
    }

    /// Adds a record.
    ///
    /// - Throws: A ``StoreError`` of the kind `duplicateID` if the list has that id already.
    public func insert<Record>(
        _ record: Record, into list: ListDefinition<Record>, at place: Placement<Record.ID> = .last
    ) throws {
        try writer.insert(record, into: list, at: place.keyed())
    }

    /// Adds records at the end of a list, all or none. For thousands it is faster than inserting each.
    public func insert<Record>(contentsOf records: some Sequence<Record>, into list: ListDefinition<Record>) throws {
        try writer.nested { try $0.append(contentsOf: Array(records), to: list) }
    }

    /// Edits the record as it is stored now, and saves only the fields that `edit` changes.
    ///
    /// - Returns: The record after the edit.
    @discardableResult
    public func update<Record>(
        _ id: Record.ID, in list: ListDefinition<Record>, _ edit: (inout Record) throws -> Void
    ) throws -> Record {
        try writer.update(RecordKey(id), in: list) { stored in try RecordEdit(of: stored, by: edit) }.record
    }

    /// Adds a record at the end, or gives the one with its id its values. Fields that this build does not know stay.
    public func upsert<Record>(_ record: Record, into list: ListDefinition<Record>) throws {
        _ = try writer.upsert(record, into: list)
    }

    /// Gives a record another place in its list's order.
    public func move<Record>(_ id: Record.ID, in list: ListDefinition<Record>, to place: Placement<Record.ID>) throws {
        try writer.move(RecordKey(id), in: writer.open(list), to: place.keyed())
    }

    /// Deletes a record. One that cannot be decoded is refused.
    ///
    /// - Returns: The record as it was.
    @discardableResult
    public func remove<Record>(_ id: Record.ID, from list: ListDefinition<Record>) throws -> Record {
        try writer.remove(RecordKey(id), from: list)
    }

    /// Deletes the records that a query finds.
    ///
    /// - Returns: The records as they were.
    @discardableResult
    public func removeAll<Record>(_ query: RecordQuery<Record>) throws -> [Record] {
        try writer.nested { _ in try query.all().map { try remove($0.id, from: query.list) } }
    }
}

/// The store's own ways to read, which see the transaction's changes.
extension StoreTransaction {
    /// The same as ``Store/query(_:)``.
    public func query<Record>(_ list: ListDefinition<Record>) -> RecordQuery<Record> { store.query(list) }

    /// The same as ``Store/record(_:in:)``.
    public func record<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Record? {
        try store.record(id, in: list)
    }

    /// The same as ``Store/contains(_:in:)``.
    public func contains<Record>(_ id: Record.ID, in list: ListDefinition<Record>) throws -> Bool {
        try store.contains(id, in: list)
    }
}
