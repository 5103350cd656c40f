/// Joins two edits that started from the same value. It sees only what this build knows of a record.
///
/// Fields, a dictionary's entries, a set's members and elements with ids are joined one by one. Anything else that both
/// have changed is a clash, and so is an enum whose case either has changed.
struct Merge {
    struct Clash: Error {}

    /// Whether a clash throws. Otherwise the later edit is taken whole there.
    var refusesClashes = false
    /// How many levels down parts are still joined.
    var depth = Int.max

    /// Nil stands for a part that is not there.
    func joining(base: ValueTree?, earlier: ValueTree?, later: ValueTree?) throws(Clash) -> StoredValue? {
        if later?.value == base?.value { return earlier?.value }
        if earlier?.value == base?.value || earlier?.value == later?.value { return later?.value }
        if depth > 0, let earlier, let later, earlier.hasSameForm(as: later),
            let joined = try inside.joiningParts(base: base, earlier: earlier, later: later)
        {
            return joined
        }
        if refusesClashes { throw Clash() }
        return later?.value
    }

    private var inside: Merge { Merge(refusesClashes: refusesClashes, depth: depth - 1) }

    /// Nil if the parts cannot be matched for certain.
    private func joiningParts(base: ValueTree?, earlier: ValueTree, later: ValueTree) throws(Clash) -> StoredValue? {
        // Two writers may each have started the same set or dictionary.
        let isNewCollection = (base?.value ?? .null) == .null && later.types.last is any UnorderedCollection.Type
        guard isNewCollection || base?.hasSameForm(as: later) == true else { return nil }
        guard case .fields = later.parts else { return try joiningMembers(base: base, earlier: earlier, later: later) }
        var fields: [String: StoredValue] = [:]
        for name in Set(earlier.fields.keys).union(later.fields.keys) {
            fields[name] = try joining(
                base: base?.fields[name], earlier: earlier.fields[name], later: later.fields[name])
        }
        return .object(fields)
    }

    private func joiningMembers(base: ValueTree?, earlier: ValueTree, later: ValueTree) throws(Clash) -> StoredValue? {
        let hasKeys = [base, earlier, later].compactMap(\.self).allSatisfy { $0.memberKeys != nil }
        if case .list = later.parts, !hasKeys { return nil }
        let before = Members(of: base, hasKeys: hasKeys)
        let first = Members(of: earlier, hasKeys: hasKeys)
        let second = Members(of: later, hasKeys: hasKeys)
        if case .list = later.parts, refusesClashes, second.keys != before.keys, first.isReordered(from: before) {
            throw Clash()
        }
        let order = second.isReordered(from: before) ? second.keys(adding: first) : first.keys(adding: second)
        var done: Set<StoredValue> = []
        var elements: [StoredValue] = []
        for key in order where done.insert(key).inserted {
            if case .set = later.parts, before[key] == nil, let one = first[key], let other = second[key] {
                // Only the set knows whether two members with one id are the same. If so, it keeps the first.
                elements += [other.value, one.value]
                continue
            }
            guard let member = try joining(base: before[key], earlier: first[key], later: second[key]) else { continue }
            if case .pairs = later.parts { elements.append(key) }
            elements.append(member)
        }
        return .array(elements)
    }
}

/// A collection's members by key. Without keys, each is its own.
private struct Members {
    let keys: [StoredValue]
    private let trees: [StoredValue: ValueTree]

    init(of tree: ValueTree?, hasKeys: Bool) {
        let members = tree?.members ?? []
        let ownKeys = hasKeys ? tree?.memberKeys : nil
        keys = ownKeys ?? members.map(\.value)
        trees = Dictionary(zip(keys, members)) { first, _ in first }
    }

    subscript(key: StoredValue) -> ValueTree? { trees[key] }

    /// These keys in their order. Each that only `other` has stands before the one that follows it there.
    func keys(adding other: Members) -> [StoredValue] {
        var ahead: [StoredValue: [StoredValue]] = [:]
        var unplaced: [StoredValue] = []
        for key in other.keys {
            if self[key] == nil {
                unplaced.append(key)
            } else {
                ahead[key, default: []] += exchange(&unplaced, with: [])
            }
        }
        return keys.flatMap { key in ahead[key, default: []] + [key] } + unplaced
    }

    func isReordered(from other: Members) -> Bool {
        keys.filter { other[$0] != nil } != other.keys.filter { self[$0] != nil }
    }
}
