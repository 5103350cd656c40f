import Foundation

/// The search for a default, from the surest source to the least sure.
extension Examples {
    /// An object in an example that has the field which a stored one lacks.
    struct Find {
        let object: ValueTree
        /// From this step on, the example has the same way, with the same keys.
        let sharedFrom: Int
    }

    /// - Parameter way: From the record's type to the object that lacks the field.
    func find(_ field: String, atEndOf way: Way) throws -> Find? {
        if case .type(let type) = way.last, let own = try own(of: type)?.tree, own.value[field] != nil {
            return Find(object: own, sharedFrom: way.endIndex)
        }
        var origins: [(example: Example, way: Way)] = record.map { [($0.example, way)] } ?? []
        for case (let offset, .type(let type)) in zip(way.indices, way) {
            if let own = try own(of: type) { origins.append((own, way[offset...])) }
        }
        // What stands in a collection is only a sample, which the element's own defaults beat.
        let samples = origins.filter(\.way.entersCollection)
        let samePlaces = origins.filter { !$0.way.entersCollection }
        for origin in samePlaces + samples.reversed() {
            guard let object = origin.way.follow(from: origin.example.tree), object.value[field] != nil else {
                continue
            }
            return Find(object: object, sharedFrom: origin.way.startIndex)
        }
        let agreed = Self.agreedObject(on: field, along: way, in: origins.map(\.example))
        return agreed.map { Find(object: $0, sharedFrom: way.endIndex) }
    }

    /// Any other value of the same type, as long as all of them agree on the field. One that leaves it out does not.
    private static func agreedObject(on field: String, along way: Way, in examples: [Example]) -> ValueTree? {
        guard let start = way.lastIndex(where: \.isType), case .type(let type) = way[start] else { return nil }
        let others = examples.flatMap { $0.parts(ofType: type) }.compactMap(way[start...].follow(from:))
        guard let first = others.first, let value = first.value[field] else { return nil }
        return others.allSatisfy { $0.value[field]?.agrees(with: value) == true } ? first : nil
    }
}

extension StoredValue {
    /// Two calls of `Date()` for one default differ by a moment.
    fileprivate func agrees(with other: StoredValue) -> Bool {
        guard case .date(let date) = self, case .date(let otherDate) = other else { return self == other }
        return abs(date.timeIntervalSince(otherDate)) < 1
    }
}
