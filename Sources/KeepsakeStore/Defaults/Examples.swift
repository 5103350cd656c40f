import Synchronization

/// The values that defaults are taken from: a list's `defaults`, and the `init()` of each type that has one.
final class Examples: Sendable {
    /// One such value, with its parts by type.
    struct Example {
        let tree: ValueTree
        private var partsByType: [ObjectIdentifier: [ValueTree]] = [:]

        init(_ value: some Encodable) throws {
            tree = try ValueTree(encoding: value, dialect: .json)
            add(tree)
        }

        func parts(ofType type: Any.Type) -> [ValueTree] { partsByType[ObjectIdentifier(type)] ?? [] }

        private mutating func add(_ part: ValueTree) {
            for type in part.types { partsByType[ObjectIdentifier(type), default: []].append(part) }
            for inner in Array(part.fields.values) + part.members { add(inner) }
        }
    }

    /// Nil outside a list.
    let record: (type: Any.Type, example: Example)?
    private let byType = Mutex<[ObjectIdentifier: Example?]>([:])

    init() { record = nil }

    init<Record: Encodable>(_ defaults: Record) throws { record = (Record.self, try Example(defaults)) }

    /// Nil unless the type adopts ``HasDefaults``. Its `init()` is called once, since it may read the clock.
    func own(of type: Any.Type) throws -> Example? {
        let key = ObjectIdentifier(type)
        if let known = byType.withLock({ $0[key] }) { return known }
        let example = try (type as? any HasDefaults.Type).map { try Example($0.init()) }
        return byType.withLock { known in
            if let earlier = known[key] { return earlier }
            known[key] = example
            return example
        }
    }
}
