/// A list in a transaction, with the indexes of its rules up to date.
struct RuledList {
    /// How many records are indexed again to see that an index still means what its closure does.
    private static let sampleSize = 16

    let list: Writer.OpenList
    private let writer: Writer
    private var definitions: [any AnyListDefinition] = []
    private var hasChecks = false
    private var references: [StoredReference] = []
    private var uniques: [(rule: UniqueRule, index: StoredIndex)] = []

    init(_ id: Int64, in writer: Writer) throws {
        self.writer = writer
        list = try writer.open(list: id)
        let others = writer.rules.definitions[id, default: []].filter {
            $0.rulesIdentity !== list.definition?.rulesIdentity
        }
        for definition in others { try add(writer.open(definition)) }
        try add(list)
    }

    var isSetting: Bool { list.name.hasPrefix(Setting<Bool>.listPrefix) }

    func violations(of key: RecordKey, in store: Store) throws -> [RuleViolation] {
        // Joint checks need no row.
        let hasRules = hasChecks || !uniques.isEmpty || !references.isEmpty
        guard hasRules, let row = try writer.connection.row(key, in: list.id) else { return [] }
        let groups = Dictionary(try writer.indexKeys(of: row).map { ($0.index, $0.group) }) { first, _ in first }
        var found: [RuleViolation] = []
        for stored in references {
            guard let parent = groups[stored.index.id].flatMap(RecordKey.init(sortKey:)) else { continue }
            guard try !writer.connection.hasRecord(parent, in: stored.parent) else { continue }
            found.append(RuleViolation(of: key, in: list.name, lacking: parent, by: stored.reference))
        }
        for (rule, index) in uniques {
            guard let value = groups[index.id] else { continue }
            let holders = try writer.connection.records(inGroup: value, of: index.id, limit: 2)
            guard let other = holders.first(where: { $0 != key }) else { continue }
            found.append(RuleViolation(of: key, in: list.name, sharing: value, with: other, by: rule))
        }
        for definition in definitions {
            for message in try Self.failedChecks(of: row, by: definition, in: store) {
                found.append(RuleViolation(of: key, in: list.name, failing: message))
            }
        }
        return found
    }

    func isUnreadable(_ key: RecordKey) throws -> Bool {
        guard let row = try writer.connection.row(key, in: list.id) else { return false }
        return definitions.contains { (try? $0.check(row)) == nil }
    }

    func causes(of violation: RuleViolation, in store: Store) throws -> [RecordReference]? {
        try definitions.compactMap { try $0.causes(of: violation, in: store) }.first
    }

    func jointViolations(among keys: [RecordKey], in store: Store) throws -> [RuleViolation] {
        try definitions.flatMap { try $0.jointViolations(among: keys, in: store) }
    }

    /// The records that have a unique value, in the list's order.
    func holders(of value: IndexGroup) throws -> [RecordKey] {
        guard let index = uniques.first(where: { $0.index.name == value.index })?.index else { return [] }
        return try writer.connection.records(inGroup: value.key, of: index.id, limit: .max)
    }

    private mutating func add(_ list: Writer.OpenList) throws {
        for index in list.indexes where index.isReference && !references.contains(where: { $0.index.id == index.id }) {
            try writer.catchUp(forRules: index, of: list)
            if let reference = try writer.storedReference(index) { references.append(reference) }
        }
        guard let definition = list.definition, definition.ruleCount > 0 else { return }
        definitions.append(definition)
        if definition.hasChecks { hasChecks = true }
        for rule in definition.uniqueRules where !uniques.contains(where: { $0.index.name == rule.indexName }) {
            guard let index = list.indexes.first(where: { $0.name == rule.indexName }) else { continue }
            try writer.catchUp(forRules: index, of: list)
            if !writer.hasSampled(index, for: definition.rulesIdentity) { try rebuildIfStale(index, of: list) }
            writer.indexChecks.sampled[index.id] = definition.rulesIdentity
            uniques.append((rule, index))
        }
    }

    /// A rule without a name is known by its place, so a build that adds another may find it with other keys.
    private func rebuildIfStale(_ index: StoredIndex, of list: Writer.OpenList) throws {
        let sample = try writer.connection.all(
            "SELECT * FROM records WHERE list = ? ORDER BY position LIMIT ?", list.id, Self.sampleSize, read: Row.init)
        let isStale = try sample.contains { row in
            guard let fresh = try writer.decodedKeys(of: row, in: list) else { return false }
            let stored = try writer.indexKeys(of: row)
            return fresh.filter { $0.index == index.id } != stored.filter { $0.index == index.id }
        }
        guard isStale else { return }
        try writer.backlogAllRows(of: list.id, in: index.id)
        try writer.catchUp(index, of: list)
    }

    /// A record that cannot be decoded cannot be asked.
    private static func failedChecks(
        of row: Row, by definition: any AnyListDefinition, in store: Store
    ) throws -> [String] {
        do {
            return try definition.failedChecks(of: row, in: store)
        } catch is UnreadableRecord {
            return []
        }
    }
}
