/// Fields that mean something only together, such as an amount and its unit.
struct FieldGroup<Record: Storable>: @unchecked Sendable {
    private var encoders: [(Record) -> StoredValue?] = []
    private var copiers: [(_ source: Record, _ target: inout Record) -> Void] = []
    private var pathFinders: [(RecordCoder<Record>) throws -> FieldPath] = []

    mutating func add<Value: Encodable>(_ field: WritableKeyPath<Record, Value>) {
        encoders.append { try? StoredValue(encoding: $0[keyPath: field]) }
        copiers.append { source, target in target[keyPath: field] = source[keyPath: field] }
        pathFinders.append(Field(field).storedPath(by:))
    }

    func storedPaths(by coder: RecordCoder<Record>) throws -> [FieldPath] { try pathFinders.map { try $0(coder) } }

    func differs(_ first: Record, _ second: Record) -> Bool { encoders.contains { $0(first) != $0(second) } }

    /// If the edit changes any of the fields, has it replace all of them, whatever another writer has made of them.
    func rebase(_ edit: inout RecordEdit<Record>, on stored: Record) {
        guard var base = edit.base, differs(base, edit.new) else { return }
        for copy in copiers { copy(stored, &base) }
        edit.base = base
    }
}

extension ListDefinition {
    /// This list with fields that merge and undo as one value.
    ///
    /// Of two edits that each changed one of them, the later gives them all. An undo that would mix them is refused.
    public func merging<each Value: Encodable>(
        together fields: repeat WritableKeyPath<Record, each Value>
    ) -> ListDefinition {
        var group = FieldGroup<Record>()
        for field in repeat each fields { group.add(field) }
        return changed { $0.rules.fieldGroups.append(group) }
    }
}
