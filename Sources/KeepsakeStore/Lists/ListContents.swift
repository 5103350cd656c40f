/// A list's records in memory, by id and in order.
///
/// A record keeps its slot for life, so a move shifts only the four-byte numbers in `order`.
struct ListContents<Record> {
    private(set) var order: [Int32] = []
    private var records: [Record?] = []
    private var places: [(position: Int64, key: RecordKey)] = []
    private var freeSlots: [Int32] = []
    private var slots: [RecordKey: Int32] = [:]

    subscript(key: RecordKey) -> Record? { slots[key].flatMap { records[Int($0)] } }

    func key(at offset: Int) -> RecordKey { places[Int(order[offset])].key }

    /// - Complexity: O(log *n*).
    func offset(of key: RecordKey) -> Int? { position(of: key).map(offset(ofPosition:)) }

    /// The records whose value `delta` changes, and whether it changes the order.
    func effect(of delta: ListDelta<Record>) -> (keys: [RecordKey], isReordered: Bool) {
        let edited = delta.entries.compactMap { $0.record == nil ? nil : $0.key }
        let removed = gone(in: delta)
        return (
            edited + removed,
            delta.isComplete || !removed.isEmpty || delta.entries.contains { position(of: $0.key) != $0.position }
        )
    }

    /// Takes all of a list's entries, in order.
    mutating func load(_ entries: [ListDelta<Record>.Entry]) {
        self = ListContents()
        records.reserveCapacity(entries.count)
        places.reserveCapacity(entries.count)
        slots.reserveCapacity(entries.count)
        for entry in entries {
            slots[entry.key] = Int32(places.count)
            places.append((entry.position, entry.key))
            records.append(entry.record)
        }
        order = Array(0..<Int32(places.count))
    }

    mutating func apply(_ delta: ListDelta<Record>) {
        guard !delta.isComplete else { return load(delta.entries) }
        // A few changes are placed one by one. For many, sorting anew is cheaper than shifting the array each time.
        let isLarge = delta.entries.count + delta.removed.count > 32
        let arriving = delta.entries.compactMap { position(of: $0.key) == $0.position ? nil : $0.key }
        let leaving = (delta.removed + arriving).compactMap { slots[$0] }
        if isLarge {
            let vacated = Set(leaving)
            order.removeAll(where: vacated.contains)
        } else {
            for slot in leaving { order.remove(at: offset(ofPosition: places[Int(slot)].position)) }
        }
        for slot in delta.removed.compactMap({ slots.removeValue(forKey: $0) }) {
            records[Int(slot)] = nil
            freeSlots.append(slot)
        }
        for entry in delta.entries { store(entry) }
        for slot in arriving.compactMap({ slots[$0] }) {
            order.insert(slot, at: isLarge ? order.count : offset(ofPosition: places[Int(slot)].position))
        }
        if isLarge { order.sort { [places] in places[Int($0)].position < places[Int($1)].position } }
    }

    private mutating func store(_ entry: ListDelta<Record>.Entry) {
        guard let record = entry.record ?? self[entry.key] else { return }
        if let slot = slots[entry.key] ?? freeSlots.popLast() {
            slots[entry.key] = slot
            places[Int(slot)] = (entry.position, entry.key)
            records[Int(slot)] = record
        } else {
            slots[entry.key] = Int32(places.count)
            places.append((entry.position, entry.key))
            records.append(record)
        }
    }

    private func position(of key: RecordKey) -> Int64? { slots[key].map { places[Int($0)].position } }

    /// The first offset whose position is not below `position`.
    private func offset(ofPosition position: Int64) -> Int {
        var range = 0..<order.count
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            range =
                places[Int(order[middle])].position < position
                ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }

    private func gone(in delta: ListDelta<Record>) -> [RecordKey] {
        guard delta.isComplete else { return delta.removed.filter { slots[$0] != nil } }
        return Array(Set(slots.keys).subtracting(delta.entries.map(\.key)))
    }
}
