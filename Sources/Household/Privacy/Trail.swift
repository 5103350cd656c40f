import KeepsakeStore

/// Who has seen each record, from now back to some earlier change.
struct Trail {
    private let store: ScopedStore
    /// Both have the newest first. A body is parsed only if its record is asked about.
    private var bodies: [RecordName: [[UInt8]]] = [:]
    private var audiences: [RecordName: [Audience]] = [:]

    init(in store: ScopedStore) { self.store = store }

    /// Reaches back over the changes of one step.
    mutating func goBack(over changes: [StoredChange]) {
        for change in changes.reversed() where !change.bodies.isEmpty {
            bodies[change.record, default: []] += change.bodies.reversed()
        }
    }

    /// For each state that the record has been in, newest first, whether the asker could see it. There is at least one.
    mutating func sightings(of record: RecordName) throws -> [Bool] {
        try knownAudiences(of: record).flatMap { audience in
            guard case .container(let container) = audience else { return [try store.belongs(to: audience)] }
            return try sightings(of: container)
        }
    }

    /// Newest first.
    mutating func knownAudiences(of record: RecordName) throws -> [Audience] {
        guard let privacy = store.lists[record.list]?.privacy else { return [.everyone] }
        var known = audiences[record] ?? []
        if audiences[record] == nil, let current = try store.whole.body(of: record) {
            known = [privacy.audience(ofJSON: current)]
        }
        for body in bodies.removeValue(forKey: record) ?? [] {
            let audience = privacy.audience(ofJSON: body)
            if audience != known.last { known.append(audience) }
        }
        audiences[record] = known
        return known.isEmpty ? [.unknown] : known
    }
}
