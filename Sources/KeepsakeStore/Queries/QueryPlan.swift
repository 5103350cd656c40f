/// One group of an index, or a range of its sort values.
struct Selection<Record>: Sendable {
    let rule: IndexRule<Record>
    var group: [UInt8] = []
    var bounds: KeyBounds?

    /// Where a record first stands in the selection.
    func sortKey(of record: Record) -> SortKey {
        let own = rule.entries(record).filter { $0.group.bytes == group }.map { $0.sort }
        let range = keys { _ in false }
        let inside = own.filter {
            range.contains(IndexKey(index: 0, group: group, sort: $0.bytes, amount: 0).entry(at: 0))
        }
        // Untyped bounds may be spelled otherwise than the keys, but their index has one key for each record.
        return inside.min { $0.bytes.lexicographicallyPrecedes($1.bytes) } ?? own.first ?? SortKey()
    }
}

/// Where a query's rows come from, and what is left to do in Swift.
struct QueryPlan<Record: Storable>: Sendable {
    /// Nil for the whole list in its order.
    var selection: Selection<Record>?
    var conditions: [Condition<Record>]
    var sortsInMemory: Bool
    /// What stands before each key of the index but not in a cursor, which must not depend on the plan.
    var hiddenPrefix: [UInt8] = []

    func admits(_ record: Record) -> Bool { conditions.allSatisfy { $0.holds(record) } }
}

extension RecordQuery {
    /// The plan for one read.
    func screenedPlan() throws -> QueryPlan<Record> {
        var plan = plan
        if let test = try screen?() { plan.conditions.append(Condition(holds: test)) }
        return plan
    }

    /// It takes the index that serves the most conditions, and of those one that serves the sort.
    var plan: QueryPlan<Record> {
        let plain = QueryPlan(selection: selection, conditions: conditions, sortsInMemory: !orderings.isEmpty)
        guard selection == nil else { return plain }
        return list.indexes.compactMap(plan(using:)).reduce(plain) { best, other in
            let cost = (other.conditions.count, other.sortsInMemory ? 1 : 0)
            return cost < (best.conditions.count, best.sortsInMemory ? 1 : 0) ? other : best
        }
    }

    private func plan(using index: IndexRule<Record>) -> QueryPlan<Record>? {
        guard let fields = index.fields else { return nil }
        var selection = Selection(rule: index)
        var rest = conditions
        if let (field, grouping) = fields.group {
            guard let group = rest.take(on: field, { $0.group(by: grouping) }) else { return nil }
            selection.group = group.bytes
        }
        if let field = fields.sort {
            while let bounds = rest.take(on: field, { $0.bounds }) {
                selection.bounds = bounds.narrowed(to: selection.bounds)
            }
            if let only = selection.bounds?.onlyKey, orderings.isEmpty {
                let prefix = IndexKey.prefix(of: selection.group) + only
                return QueryPlan(selection: selection, conditions: rest, sortsInMemory: false, hiddenPrefix: prefix)
            }
        }
        let servesSort = orderings.count == 1 && fields.sort != nil && orderings[0].field == fields.sort
        let isInListOrder = fields.sort == nil && orderings.isEmpty
        return QueryPlan(
            selection: selection, conditions: rest, sortsInMemory: !servesSort && !isInListOrder,
            hiddenPrefix: IndexKey.prefix(of: selection.group))
    }
}

extension Condition.Lookup {
    fileprivate func group(by grouping: IndexedFields.Grouping) -> SortKey? {
        switch (self, grouping) {
        case (.equal(let key), .value), (.containing(let key), .elements): key
        case (.equal(let key), .valueUnlessNil): key.unlessNil
        default: nil
        }
    }

    fileprivate var bounds: KeyBounds? {
        switch self {
        case .equal(let key): KeyBounds(from: key, through: key)
        case .within(let bounds): bounds
        case .containing: nil
        }
    }
}

extension Array {
    /// Removes the first condition on a field of whose lookup `use` makes something, and returns that.
    fileprivate mutating func take<Record, Value>(
        on field: FieldName, _ use: (Condition<Record>.Lookup) -> Value?
    ) -> Value?
    where Element == Condition<Record> {
        for (offset, condition) in enumerated() where condition.field == field {
            guard let value = condition.lookup.flatMap(use) else { continue }
            remove(at: offset)
            return value
        }
        return nil
    }
}
