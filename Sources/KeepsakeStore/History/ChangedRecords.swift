/// The records that a merging transaction has touched.
public struct ChangedRecords: Sendable {
    /// What is wrong now and was not before. The transaction is refused unless the repair mends all of it.
    ///
    /// Of the records that share a unique value, the one that may keep it is not named.
    public internal(set) var violations: [RuleViolation] = []

    private let registry: Registry
    private var changesByList: [String: [Change]] = [:]
    /// Where each record's last change stands among those of its list.
    private var lastPlaces: [String: [RecordKey: Int]] = [:]

    init(_ changes: [Change], through connection: Connection, registry: Registry) throws {
        self.registry = registry
        for (list, changes) in Dictionary(grouping: changes, by: \.list) {
            let name = try connection.listName(of: list)
            changesByList[name] = changes
            lastPlaces[name] = Dictionary(zip(changes.lazy.map(\.key), 0...)) { _, later in later }
        }
    }

    /// Each record's last change, in the order of its first one.
    private func lastChanges(in list: String) -> [Change] {
        let changes = changesByList[list, default: []]
        var places = lastPlaces[list, default: [:]]
        return changes.compactMap { places.removeValue(forKey: $0.key) }.map { changes[$0] }
    }

    /// The ids of those that were added, edited, moved or deleted.
    public func ids<Record>(in list: ListDefinition<Record>) -> [Record.ID] {
        lastChanges(in: list.name).compactMap { $0.key.id(as: Record.ID.self) }
    }

    package func hasChanges(in list: String) -> Bool { changesByList[list] != nil }

    package func addedIDs<Record>(in list: ListDefinition<Record>) -> [Record.ID] {
        changesByList[list.name, default: []].compactMap { change in
            guard case .inserted = change.effect else { return nil }
            return change.key.id(as: Record.ID.self)
        }
    }

    /// Puts a record that was deleted back in its place, byte for byte, also one that cannot be decoded.
    ///
    /// - Returns: Whether the record is there now. That is false if the merge has not deleted it.
    @discardableResult
    public func putBack<Record>(
        _ id: Record.ID, in list: ListDefinition<Record>, through transaction: StoreTransaction
    ) throws -> Bool {
        if try transaction.contains(id, in: list) { return true }
        guard let place = lastPlaces[list.name]?[try RecordKey(id)], let change = changesByList[list.name]?[place],
            case .deleted = change.effect
        else {
            return false
        }
        try transaction.writer.revert(change, in: transaction.writer.open(list))
        return true
    }

    /// Those that were deleted, as they last were. One that cannot be decoded is left out.
    public func removed<Record>(from list: ListDefinition<Record>) throws -> [Record] {
        let coder = try list.coder(in: registry)
        return lastChanges(in: list.name).compactMap { change in
            guard case .deleted(let position, let checksum, let body) = change.effect else { return nil }
            let row = Row(
                number: 0, key: change.key, position: position, checksum: checksum, packedIndexKeys: [], body: body)
            return try? coder.record(in: row)
        }
    }
}
