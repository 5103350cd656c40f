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
}
