import Foundation

/// Follows an array's elements through an edit, so that each keeps the fields that this build does not know.
struct ArrayEdit {
    let stored: [StoredValue]
    /// `stored` as this build sees it.
    let old: [StoredValue]
    let new: [StoredValue]

    func merged() -> [StoredValue] {
        let originals = storedCounterparts()
        return zip(new, origins()).map { element, origin in
            guard let origin, let original = originals[origin] else { return element }
            return original.applyingEdit(from: old[origin], to: element)
        }
    }

    /// For each new element, where it stood in `old`: by id, else by being equal, else by being edited in place.
    private func origins() -> [Int?] {
        var unclaimed = Dictionary(grouping: old.indices.reversed()) { Self.identity(of: old[$0]) }
        var origins = new.map { unclaimed[Self.identity(of: $0)]?.popLast() }
        let left = unclaimed.values.joined().filter { old[$0]["id"] == nil }.sorted()
        let arrived = new.indices.filter { origins[$0] == nil && new[$0]["id"] == nil }
        if left.count == arrived.count {
            for (origin, offset) in zip(left, arrived) { origins[offset] = origin }
        }
        return origins
    }

    /// For each old element, the stored one that it was decoded from. A set does not keep their order.
    private func storedCounterparts() -> [StoredValue?] {
        let shared = Self.sharedFields(of: stored).intersection(Self.sharedFields(of: old))
        let likeness = { (element: StoredValue) -> StoredValue in
            if let id = element["id"] { return id.comparable }
            return .object(element.fields?.filter { shared.contains($0.key) }.mapValues(\.comparable) ?? [:])
        }
        var unclaimed = Dictionary(grouping: stored.indices.reversed()) { likeness(stored[$0]) }
        let matches = old.map { unclaimed[likeness($0)]?.popLast() }
        let claimed = Set(matches.compactMap(\.self))
        return old.indices.map { offset in
            if let match = matches[offset] { return stored[match] }
            let isInPlace = stored.count == old.count && !claimed.contains(offset) && old[offset]["id"] == nil
            return isInPlace ? stored[offset] : nil
        }
    }

    private static func identity(of element: StoredValue) -> StoredValue { element["id"] ?? element }

    private static func sharedFields(of elements: [StoredValue]) -> Set<String> {
        let names = elements.lazy.compactMap(\.fields).map { Set($0.keys) }
        return names.reduce(names.first ?? []) { $0.intersection($1) }
    }
}

extension StoredValue {
    /// A form in which a stored value equals itself decoded and encoded again. Containers may hide unknown fields.
    fileprivate var comparable: StoredValue {
        switch self {
        case .integer, .number: .number(doubleValue?.description ?? "")
        case .date(let date): .number(date.timeIntervalSinceReferenceDate.description)
        case .data(let data): .string(data.base64EncodedString())
        case .string(let text) where text.utf8.count == 36: .string(text.uppercased())
        case .array, .object: .null
        case .null, .bool, .string: self
        }
    }
}
