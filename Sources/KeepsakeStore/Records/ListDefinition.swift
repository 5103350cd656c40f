/// A list's name, the defaults of its records, its indexes and its rules.
///
///     let items = ListDefinition("items", defaults: Item()).indexed(by: \.due).unique(\.name)
///
/// It holds no records and belongs to no store, so it is usually a constant.
public struct ListDefinition<Record: Storable>: Sendable {
    /// The name under which the records are stored.
    public let name: String

    private(set) var identity = DefinitionIdentity()
    private(set) var indexes: [IndexRule<Record>] = []
    private(set) var indexVersions: [String: Int64] = [:]
    private(set) var searchFields: (@Sendable (Record) -> [String])?
    private(set) var rulesIdentity = DefinitionIdentity()
    var rules = ListRules<Record>() {
        didSet { rulesIdentity = DefinitionIdentity() }
    }
    /// Only sync asks for these, so a mistake in one stops nothing else.
    var mergeRules: [@Sendable (inout MergeRules, RecordCoder<Record>) throws -> Void] = []
    /// A definition is a constant and cannot throw, so its first use does.
    private var codingResult: Result<RecordCoder<Record>, any Error>

    /// Describes a list.
    ///
    /// - Parameter defaults: A record whose fields stand in for those that a stored record lacks. Its id never does.
    public init(_ name: String, defaults: Record) {
        self.name = name
        codingResult = Result { try RecordCoder(defaults: defaults) }
    }

    /// This list with text that ``RecordQuery/matching(_:)`` and ``Store/search(_:in:limit:)`` find.
    ///
    /// - Parameters:
    ///   - version: Raise it when `fields` changes. The store then builds the index anew.
    ///   - fields: A record's searchable texts.
    public func searchable(version: Int = 1, by fields: @escaping @Sendable (Record) -> [String]) -> ListDefinition {
        changed { list in
            list.searchFields = fields
            list.indexVersions[StoredIndex.searchName] = Int64(version)
        }
    }

    /// A changed copy. If `change` throws, so does every use of the copy.
    func changed(_ change: (inout ListDefinition) throws -> Void) -> ListDefinition {
        var copy = self
        copy.identity = DefinitionIdentity()
        do {
            try change(&copy)
        } catch {
            copy.codingResult = .failure(error)
        }
        return copy
    }

    mutating func add(_ index: IndexRule<Record>) {
        indexes.removeAll { $0.name == index.name }
        indexes.append(index)
        indexVersions[index.name] = index.version
    }

    var coder: RecordCoder<Record> {
        get throws { try codingResult.get() }
    }

    func coder(in registry: Registry) throws -> RecordCoder<Record> {
        try coder.remembering(in: registry.memory(of: name))
    }

    /// The record in a row, or why there is none.
    func read(
        _ row: Row, with coder: RecordCoder<Record>, notes: DecodingNotes? = nil
    ) -> Result<Record, UnreadableRecord> {
        Result { try coder.record(in: row, notes: notes) }.mapError { UnreadableRecord(row, in: name, error: $0) }
    }
}

/// Is the same object for a definition and its unchanged copies.
final class DefinitionIdentity: Sendable {}
