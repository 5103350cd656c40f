/// Writes a new value over a stored one, and keeps the fields that this build does not know.
///
/// An element keeps them only if it is matched for certain. Any other is written as it was assigned.
struct Rewrite {
    /// How this build sees a stored value that it decodes as the given type. Nil if it cannot.
    let reread: (StoredValue, Any.Type) -> StoredValue?

    /// - Parameter seen: `stored` as this build sees it.
    func replacing(_ stored: StoredValue?, seenAs seen: ValueTree, with new: ValueTree) -> StoredValue? {
        if seen.value == new.value { return stored }
        guard let stored, stored != seen.value, seen.hasSameForm(as: new) else { return new.value }
        if case .fields = new.parts { return stored.fields.map { replacing(fields: $0, seen, new) } ?? new.value }
        return stored.elements.map { replacing(elements: $0, seen, new) } ?? new.value
    }

    private func replacing(fields stored: [String: StoredValue], _ seen: ValueTree, _ new: ValueTree) -> StoredValue {
        var fields = stored
        for name in seen.fields.keys where new.fields[name] == nil { fields[name] = nil }
        for (name, field) in new.fields {
            guard let seenField = seen.fields[name] else {
                fields[name] = field.value
                continue
            }
            fields[name] = replacing(stored[name], seenAs: seenField, with: field)
        }
        return .object(fields)
    }

    private func replacing(elements stored: [StoredValue], _ seen: ValueTree, _ new: ValueTree) -> StoredValue {
        let originals = storedMembers(in: stored, seenAs: seen)
        let members = zip(new.members, origins(of: new, in: seen, originals: originals)).map { member, origin in
            guard let origin else { return member.value }
            return replacing(originals[origin], seenAs: seen.members[origin], with: member) ?? member.value
        }
        guard case .pairs(let keys, _) = new.parts else { return .array(members) }
        return .array(zip(keys, members).flatMap { key, member in [key.value, member] })
    }

    /// For each of `seen`'s members, the stored one that it was decoded from.
    private func storedMembers(in stored: [StoredValue], seenAs seen: ValueTree) -> [StoredValue?] {
        switch seen.parts {
        case .set(let members):
            find(members, among: stored, giving: stored)
        case .pairs(let keys, _):
            find(keys, among: stored.everyOther(from: 0), giving: stored.everyOther(from: 1))
        default:
            stored.count == seen.members.count ? stored : seen.members.map { _ in nil }
        }
    }

    /// The stored order says nothing, so each stored key is decoded to learn which one it is.
    private func find(_ keys: [ValueTree], among stored: [StoredValue], giving values: [StoredValue]) -> [StoredValue?]
    {
        let type = keys.first?.types.first
        var found: [StoredValue: [StoredValue]] = [:]
        for (key, value) in zip(stored, values) {
            let seenKey = type.flatMap { reread(key, $0) } ?? key
            found[seenKey, default: []].append(value)
        }
        return keys.map { key in found[key.value]?.count == 1 ? found[key.value]?.first : nil }
    }

    /// For each of `new`'s members, which of `seen`'s it is.
    private func origins(of new: ValueTree, in seen: ValueTree, originals: [StoredValue?]) -> [Int?] {
        if let seenKeys = seen.memberKeys, let newKeys = new.memberKeys {
            let offsets = Dictionary(zip(seenKeys, 0...)) { first, _ in first }
            return newKeys.map { offsets[$0] }
        }
        let before = seen.members.map(\.value)
        let after = new.members.map(\.value)
        if case .list = new.parts, Self.isOneEditedInPlace(before, after) { return Array(before.indices) }
        let wanted = Dictionary(grouping: after.indices) { after[$0] }
        var origins = [Int?](repeating: nil, count: after.count)
        for (value, twins) in Dictionary(grouping: before.indices, by: { before[$0] }) {
            let places = wanted[value] ?? []
            // If one of several that look alike has gone, nothing says which.
            guard places.count >= twins.count || twins.allSatisfy({ originals[$0] == originals[twins[0]] }) else {
                continue
            }
            for (place, twin) in zip(places, twins) { origins[place] = twin }
        }
        return origins
    }

    private static func isOneEditedInPlace(_ before: [StoredValue], _ after: [StoredValue]) -> Bool {
        let changed = zip(before, after).filter { old, new in old != new }
        return before.count == after.count && changed.count == 1 && changed[0].0["id"] == changed[0].1["id"]
    }
}
