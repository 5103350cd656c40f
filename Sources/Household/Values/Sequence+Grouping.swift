extension Sequence {
    /// The first element for each key, in order.
    package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    /// The elements by key, with the keys in the order in which they first come.
    package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, elements: [Element])] {
        var places: [Key: Int] = [:]
        var groups: [(key: Key, elements: [Element])] = []
        for element in self {
            let key = key(element)
            if places[key] == nil {
                places[key] = groups.count
                groups.append((key, []))
            }
            groups[places[key] ?? 0].elements.append(element)
        }
        return groups
    }

    /// The largest of the groups, and the first of equal ones.
    package func largestGroup<Key: Hashable>(by key: (Element) -> Key) -> (key: Key, elements: [Element])? {
        grouped(by: key).max { $0.elements.count < $1.elements.count }
    }
}

extension Collection where Element: Comparable {
    /// From the lowest to the highest. Nil if there are none.
    package var extent: ClosedRange<Element>? {
        guard let lowest = self.min(), let highest = self.max() else { return nil }
        return lowest...highest
    }
}
