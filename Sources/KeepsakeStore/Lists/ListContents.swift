/// A list's records in memory, by id and in order.
struct ListContents<Record> {
    private(set) var order: [(position: Int64, key: RecordKey)] = []
    private(set) var records: [RecordKey: (position: Int64, record: Record)] = [:]

    /// The records whose value `delta` changes, and whether it changes the order.
    func effect(of delta: ListDelta<Record>) -> (keys: [RecordKey], isReordered: Bool) {
        let edited = delta.entries.filter { $0.record != nil }.map(\.key)
        if delta.isComplete { return (edited + gone(in: delta), true) }
        let removed = gone(in: delta)
        let isMoved = delta.entries.contains { records[$0.key]?.position != $0.position }
        return (edited + removed, isMoved || !removed.isEmpty)
    }

    mutating func apply(_ delta: ListDelta<Record>) {
        // A few changes are placed one by one. For many, sorting anew is cheaper than shifting the array each time.
        let isLarge = delta.isComplete || delta.entries.count + delta.removed.count > 32
        if order.isEmpty { records.reserveCapacity(delta.entries.count) }
        var left: [Int64] = []
        var arrived: [(position: Int64, key: RecordKey)] = []
        for key in gone(in: delta) {
            if let old = records.removeValue(forKey: key) { left.append(old.position) }
        }
        for entry in delta.entries {
            guard let record = entry.record ?? records[entry.key]?.record else { continue }
            let old = records.updateValue((entry.position, record), forKey: entry.key)
            guard old?.position != entry.position else { continue }
            if let old { left.append(old.position) }
            arrived.append((entry.position, entry.key))
        }
        if isLarge {
            let vacated = Set(left)
            order.removeAll { vacated.contains($0.position) }
            order += arrived
            order.sort { $0.position < $1.position }
        } else {
            for position in left { order.remove(at: offset(of: position)) }
            for entry in arrived { order.insert(entry, at: offset(of: entry.position)) }
        }
    }

    /// The first offset whose position is not below `position`.
    func offset(of position: Int64) -> Int {
        var range = 0..<order.count
        while !range.isEmpty {
            let middle = range.lowerBound + range.count / 2
            range = order[middle].position < position ? middle + 1..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }

    private func gone(in delta: ListDelta<Record>) -> [RecordKey] {
        guard delta.isComplete, !records.isEmpty else { return delta.removed.filter { records[$0] != nil } }
        let kept = Set(delta.entries.map(\.key))
        return records.keys.filter { !kept.contains($0) }
    }
}
