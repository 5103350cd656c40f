/// The totals of an index's groups, in the order of their keys. Reading them is observable.
///
/// An index holds amounts of the types `Int` and `Int64`, whose sums wrap around past 64 bits. Those of any other type,
/// such as `Decimal`, are added up from the records that the index finds.
extension Store {
    /// The count and the sum of each group.
    ///
    /// - Complexity: O(groups).
    public func totals<Record, Group>(
        _ list: ListDefinition<Record>, by index: RecordIndex<Record, Group>
    ) throws -> [GroupTotal<Group, Int64>] {
        try readingOneState {
            try groups(of: index.rule, in: list) { index.group($0).map { [$0] } ?? [] }
        }
    }

    /// The count and the sum of each group.
    ///
    /// - Complexity: O(groups) for whole amounts, and O(*n*) for others.
    public func totals<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, Group, Key, Amount>
    ) throws -> [GroupTotal<Group, Amount>] {
        try totals(list, by: index, within: nil)
    }

    /// The count and the sum of each group's entries whose keys lie in a range. A group with none there is left out.
    ///
    /// - Complexity: O(groups + matches).
    public func totals<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, Group, Key, Amount>,
        in range: some RangeExpression<Key>
    ) throws -> [GroupTotal<Group, Amount>] {
        guard let bounds = KeyBounds(range) else { throw StoreError.unknownRange }
        return try totals(list, by: index, within: bounds)
    }

    /// The count and the sum of the groups from the first that starts with one text to the last that starts with another.
    ///
    /// - Complexity: O(those groups).
    package func totals<Record, Key>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, String, Key, Int64>, from first: String,
        through last: String
    ) throws -> [GroupTotal<String, Int64>] {
        // A text's key ends in a zero, and has no byte as high as 0xFF.
        let range = KeyRange(lower: first.sortKey.bytes.dropLast(), upper: last.sortKey.bytes.dropLast() + [0xFF])
        return try storedGroups(of: index.rule, in: list.including(index.rule), within: range).compactMap { stored in
            let group = SortKey.value(of: stored.key, as: String.self)
            return group.map { GroupTotal(group: $0, count: Int(stored.count), sum: stored.sum) }
        }
    }

    private func totals<Record, Group, Key, Amount>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, Group, Key, Amount>, within bounds: KeyBounds?
    ) throws -> [GroupTotal<Group, Amount>] {
        let indexType = type(of: index)
        return try readingOneState {
            let groups = try groups(of: index.rule, in: list) { index.entries($0).map { $0.group } }
            return try groups.compactMap { whole in
                let selection = Selection(rule: index.rule, group: whole.group.sortKey.bytes, bounds: bounds)
                let query = query(list, selecting: selection)
                let (count, stored) = try bounds == nil ? (whole.count, whole.sum) : query.storedTotal(of: selection)
                guard count > 0 else { return nil }
                let sum = try indexType.storesAmounts ? indexType.amount(ofStored: stored) : query.sum(of: index)
                return GroupTotal(group: whole.group, count: count, sum: sum)
            }
        }
    }

    /// A group whose key cannot be read back is learnt from one of its records, and left out if none can be decoded.
    private func groups<Record, Group: Indexable>(
        of rule: IndexRule<Record>, in list: ListDefinition<Record>, ofRecord groupsOf: (Record) -> [Group]
    ) throws -> [GroupTotal<Group, Int64>] {
        try storedGroups(of: rule, in: list.including(rule)).compactMap { key, count, sum in
            var group = SortKey.value(of: key, as: Group.self)
            if group == nil, let record = try query(list, selecting: Selection(rule: rule, group: key)).first() {
                group = groupsOf(record).first { $0.sortKey.bytes == key }
            }
            return group.map { GroupTotal(group: $0, count: Int(count), sum: sum) }
        }
    }

    private func storedGroups<Record>(
        of rule: IndexRule<Record>, in list: ListDefinition<Record>, within range: KeyRange? = nil
    ) throws -> [(key: [UInt8], count: Int64, sum: Int64)] {
        let groups = try read(list, indexes: [rule.name]) { connection, _, indexes in
            let group = { (row: SQLRow) in (key: row.bytes(0), count: row.integer(1), sum: row.integer(2)) }
            guard let range else {
                return try connection.all(
                    "SELECT key, count, sum FROM index_totals WHERE index_id = ? ORDER BY key", indexes[rule.name]
                ) { group($0) }
            }
            return try connection.all(
                "SELECT key, count, sum FROM index_totals WHERE index_id = ? AND key > ? AND key < ? ORDER BY key",
                indexes[rule.name], range.lower, range.upper
            ) { group($0) }
        } withoutIndexes: {
            var totals = PendingTotals()
            try scanRecords(in: list) { _, record in
                for key in rule.keys(of: record, in: 0) { totals.add(key, times: 1) }
            }
            let wanted = totals.groups.filter { range?.contains($0.key.key) != false }
            let groups = wanted.map { (key: $0.key.key, count: $0.value.count, sum: $0.value.sum) }
            return groups.sorted { $0.key.lexicographicallyPrecedes($1.key) }
        }
        return groups ?? []
    }
}

extension RecordQuery {
    /// The sum of those of an index's entries that this query selects, such as one category's parts of each bill.
    ///
    /// - Complexity: O(1) for whole amounts in a group without further conditions. Otherwise it decodes every match.
    public func sum<Group, Key, Amount>(of index: ListIndex<Record, Group, Key, Amount>) throws -> Amount {
        let indexType = type(of: index)
        let selection = selection?.rule.name == index.rule.name ? selection : nil
        if selection != nil, indexType.storesAmounts { return indexType.amount(ofStored: try sum()) }
        let range = selection?.keys { _ in false }
        let amounts = try unorderedMatches { row, record in
            index.entries(record).compactMap { entry in
                let key = IndexKey(index: 0, group: entry.group.sortKey.bytes, sort: entry.key.sortKey.bytes, amount: 0)
                return range?.contains(key.entry(at: row.position)) == false ? nil : entry.amount
            }
        }
        return try Array(amounts.joined()).checkedSum(in: list.name)
    }
}
