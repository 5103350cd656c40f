/// Two keys that no entry of an index has, with exactly the wanted entries between them.
struct KeyRange {
    var lower: [UInt8]
    var upper: [UInt8]

    func contains(_ key: [UInt8]) -> Bool {
        lower.lexicographicallyPrecedes(key) && key.lexicographicallyPrecedes(upper)
    }

    /// What is left after the page that ended at `cursor`.
    func after(_ cursor: [UInt8]?, isReversed: Bool) -> KeyRange {
        var rest = self
        if let cursor, isReversed, cursor.lexicographicallyPrecedes(upper) { rest.upper = cursor }
        if let cursor, !isReversed, lower.lexicographicallyPrecedes(cursor) { rest.lower = cursor }
        return rest
    }
}

extension RecordQuery.Selection {
    func keys(in index: Int64, through connection: Connection) throws -> KeyRange {
        try keys { start in
            try connection.integer(
                "SELECT 1 FROM index_entries WHERE index_id = ? AND key > ? AND key < ?", index, start,
                start.dropLast() + [start[start.count - 1] + 1]) != nil
        }
    }

    /// - Parameter hasEntry: Whether any entry's key starts with these bytes, of which the last is a tag.
    func keys(hasEntry: ([UInt8]) throws -> Bool) rethrows -> KeyRange {
        let prefix = IndexKey.prefix(of: group)
        let lower = try Bound(bytes: from ?? [], rounding: .up).key(after: prefix, hasEntry: hasEntry)
        let upper = try Bound(bytes: through ?? [], rounding: .down).key(after: prefix, hasEntry: hasEntry)
        return KeyRange(lower: lower, upper: upper + [0xFF])
    }
}

/// One end of a range. Swift makes the literal `3` an `Int`, whose key sorts apart from that of any `Double`, so each
/// number is respelled as the kind that the index holds in its place.
private struct Bound {
    let bytes: [UInt8]
    /// Towards the inside of the range.
    let rounding: FloatingPointRoundingRule

    func key(after prefix: [UInt8], hasEntry: ([UInt8]) throws -> Bool) rethrows -> [UInt8] {
        var key = prefix
        for (tag, part) in parts {
            let other: SortKey.Tag = tag == .whole ? .real : .whole
            guard tag == .whole || tag == .real, let bits = Int64(sortableBytes: Array(part.dropFirst())),
                try !hasEntry(key + [tag.rawValue]), try hasEntry(key + [other.rawValue])
            else {
                key += part
                continue
            }
            if tag == .whole {
                key += Double(bits).sortKey.bytes
                continue
            }
            let real = Double(bitPattern: UInt64(bitPattern: bits < 0 ? bits ^ .max : bits))
            let whole = Int64(exactly: real.rounded(rounding)) ?? (real < 0 ? .min : .max)
            key += whole.sortKey.bytes
            // Once a part is rounded, those after it decide nothing.
            if Double(whole) != real { break }
        }
        return key
    }

    private var parts: [(tag: SortKey.Tag, bytes: ArraySlice<UInt8>)] {
        var parts: [(SortKey.Tag, ArraySlice<UInt8>)] = []
        var rest = bytes[...]
        while let tag = rest.first.flatMap(SortKey.Tag.init) {
            let length =
                switch tag {
                case .absent: 1
                case .bool: 2
                case .whole, .real: 9
                case .id: 17
                case .text: rest.prefix { $0 != 0 }.count + 1
                }
            parts.append((tag, rest.prefix(length)))
            rest = rest.dropFirst(length)
        }
        return parts
    }
}
