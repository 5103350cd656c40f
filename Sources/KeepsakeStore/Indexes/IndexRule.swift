/// An index without the types of its values.
struct IndexRule<Record>: Sendable {
    struct Entry {
        var group = SortKey()
        var sort = SortKey()
        var amount: Int64 = 0
    }

    let name: String
    let version: Int64
    /// Whether one record may stand twice in one group.
    var mayRepeatRecords = false
    /// Nil unless a query can find this index by itself.
    var fields: IndexedFields?
    let entries: @Sendable (Record) -> [Entry]

    /// Entries of one record that have the same place become one.
    func keys(of record: Record, in index: Int64) -> [IndexKey] {
        var keys: [IndexKey] = []
        for entry in entries(record) {
            keys.append(IndexKey(index: index, group: entry.group.bytes, sort: entry.sort.bytes, amount: entry.amount))
        }
        guard keys.count > 1 else { return keys }
        var merged: [IndexKey] = []
        for key in keys.sorted(by: { $0.entry(at: 0).lexicographicallyPrecedes($1.entry(at: 0)) }) {
            if merged.last?.group == key.group, merged.last?.sort == key.sort {
                merged[merged.count - 1].amount &+= key.amount
            } else {
                merged.append(key)
            }
        }
        return merged
    }
}

extension ListDefinition {
    func indexKeys(of record: Record, for stored: [StoredIndex]) -> [IndexKey] {
        // Searching the rules by their places copies none of them, which would cost as much as making the keys.
        let rules = indexes
        var keys: [IndexKey] = []
        for index in stored {
            for place in rules.indices where rules[place].name == index.name && rules[place].version == index.version {
                keys += rules[place].keys(of: record, in: index.id)
            }
        }
        return keys
    }

    /// This list with an index that a query names. It stays the same definition if it has the index already.
    func including(_ index: IndexRule<Record>) -> ListDefinition {
        indexVersions[index.name] == index.version ? self : changed { $0.add(index) }
    }
}
