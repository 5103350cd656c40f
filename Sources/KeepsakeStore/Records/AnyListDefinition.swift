/// What the store needs of a definition when it does not know the record's type, as in an undo.
///
/// A method that takes a row throws an ``UnreadableRecord`` if that cannot be decoded.
protocol AnyListDefinition: Sendable {
    var name: String { get }
    var indexVersions: [String: Int64] { get }
    var identity: DefinitionIdentity { get }
    /// The same for definitions that differ only in their indexes.
    var rulesIdentity: DefinitionIdentity { get }
    var ruleCount: Int { get }
    /// Whether it has checks of single records.
    var hasChecks: Bool { get }
    var references: [Reference] { get }
    var uniqueRules: [UniqueRule] { get }
    func resolvedMergeRules() throws -> MergeRules
    /// The messages of the app's own checks that the row's record fails.
    func failedChecks(of row: Row, in store: Store) throws -> [String]
    func jointViolations(among keys: [RecordKey], in store: Store) throws -> [RuleViolation]
    /// Nil unless the violation is of one of its joint checks.
    func causes(of violation: RuleViolation, in store: Store) throws -> [RecordReference]?
    /// What the whole list breaks.
    func violations(in store: Store) throws -> [RuleViolation]
    func reviewWitnesses(of list: Writer.OpenList, for writer: Writer) throws
    /// Decodes the row, and changes nothing.
    func check(_ row: Row) throws
    func searchText(of row: Row, in list: Writer.OpenList, for writer: Writer) throws -> String
    func indexKeys(of row: Row, in list: Writer.OpenList, for writer: Writer) throws -> [IndexKey]
    /// Nil if a later edit would be lost.
    func revertEdit(
        from before: StoredValue, to after: StoredValue, in stored: StoredValue, for writer: Writer
    ) throws -> StoredValue?
}

extension ListDefinition: AnyListDefinition {
    var ruleCount: Int { rules.count }
    var hasChecks: Bool { !rules.checks.isEmpty }
    var references: [Reference] { rules.references.map { $0.stored } }
    var uniqueRules: [UniqueRule] { rules.uniques }

    func failedChecks(of row: Row, in store: Store) throws -> [String] {
        guard !rules.checks.isEmpty else { return [] }
        return try rules.failedChecks(of: read(row, with: coder(in: store.database.registry)).get(), in: store)
    }

    func reviewWitnesses(of list: Writer.OpenList, for writer: Writer) throws {
        try writer.reviewWitnesses(of: list, as: self)
    }

    func violations(in store: Store) throws -> [RuleViolation] { try store.violations(of: self) }

    func check(_ row: Row) throws { _ = try read(row, with: coder).get() }

    func searchText(of row: Row, in list: Writer.OpenList, for writer: Writer) throws -> String {
        let record = try writer.recordToIndex(in: row, of: list, as: self)
        return SearchText(fields: searchFields?(record) ?? []).folded
    }

    func indexKeys(of row: Row, in list: Writer.OpenList, for writer: Writer) throws -> [IndexKey] {
        indexKeys(of: try writer.recordToIndex(in: row, of: list, as: self), for: list.indexes)
    }

    func revertEdit(
        from before: StoredValue, to after: StoredValue, in stored: StoredValue, for writer: Writer
    ) throws -> StoredValue? {
        let coder = try coder(in: writer.registry)
        guard !rules.wouldSplitFields(takingBack: before, after, in: stored, coder: coder) else { return nil }
        return coder.revertEdit(from: before, to: after, in: stored)
    }
}
