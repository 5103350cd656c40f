/// A way to find a list's records without reading the others.
///
///     let byFolder = RecordIndex<Note, UUID>("folder", group: \.folderID).sorted(by: \.created)
///
/// An index puts each record in a group, and keeps every group in order, with its count and sum. Its values are
/// computed in Swift from the decoded record, so they agree with the record's defaults, also when those change.
public struct RecordIndex<Record: Storable, Group: Indexable>: Sendable {
    var rule: IndexRule<Record>

    /// Describes an index whose groups keep the list's own order.
    ///
    /// - Parameters:
    ///   - name: The name under which it is stored.
    ///   - version: Raise it when the index's closures change their meaning. The store then builds it anew.
    ///   - group: The record's group, or nil to leave the record out.
    public init(_ name: String, version: Int = 1, group: @escaping @Sendable (Record) -> Group?) {
        rule = IndexRule(name: name, version: Int64(version), group: { group($0)?.sortKey })
    }

    /// This index with each group sorted by a value. Records with equal values keep the list's order.
    public func sorted<Value: Indexable>(by value: @escaping @Sendable (Record) -> Value) -> RecordIndex {
        var copy = self
        copy.rule.sort = { value($0).sortKey }
        return copy
    }

    /// This index with a number that ``RecordQuery/sum()`` adds up.
    public func summing(_ amount: @escaping @Sendable (Record) -> Int64) -> RecordIndex {
        var copy = self
        copy.rule.amount = amount
        return copy
    }
}

/// An index without the type of its groups.
struct IndexRule<Record>: Sendable {
    let name: String
    let version: Int64
    let group: @Sendable (Record) -> SortKey?
    var sort: @Sendable (Record) -> SortKey = { _ in SortKey() }
    var amount: @Sendable (Record) -> Int64 = { _ in 0 }

    /// Nil if the index leaves the record out.
    func key(of record: Record, in index: Int64) -> IndexKey? {
        guard let group = group(record) else { return nil }
        return IndexKey(index: index, group: group.bytes, sort: sort(record).bytes, amount: amount(record))
    }
}

extension ListDefinition {
    func indexKeys(of record: Record, for stored: [StoredIndex]) -> [IndexKey] {
        stored.compactMap { index in
            let rule = indexes.first { $0.name == index.name && $0.version == index.version }
            return rule?.key(of: record, in: index.id)
        }
    }
}
