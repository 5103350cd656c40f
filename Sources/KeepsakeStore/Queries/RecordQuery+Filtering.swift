/// What a record must satisfy to be in a query's result.
struct Condition<Record>: Sendable {
    /// What an index could look up in place of the test.
    enum Lookup {
        case equal(SortKey)
        case containing(SortKey)
        case within(KeyBounds)
    }

    var field: FieldName?
    var lookup: Lookup?
    let holds: @Sendable (Record) -> Bool
}

/// A record must satisfy every condition.
extension RecordQuery {
    /// The records whose property has this value.
    public func `where`<Value: Equatable & Sendable>(_ keyPath: KeyPath<Record, Value>, is value: Value) -> RecordQuery
    {
        let field = Field(keyPath)
        let key = Self.lookupKey(of: value)
        return adding(Condition(field: field.name, lookup: key.map { .equal($0) }) { field.value(in: $0) == value })
    }

    /// The records whose property lies in a range, such as `10..<30` or `start...`.
    public func `where`<Value: Sendable>(
        _ keyPath: KeyPath<Record, Value>, in range: some RangeExpression<Value> & Sendable
    ) -> RecordQuery {
        let field = Field(keyPath)
        return adding(
            Condition(field: field.name, lookup: Self.lookup(of: range)) { range.contains(field.value(in: $0)) })
    }

    /// The records whose property is not nil and lies in a range.
    public func `where`<Value: Sendable>(
        _ keyPath: KeyPath<Record, Value?>, in range: some RangeExpression<Value> & Sendable
    ) -> RecordQuery {
        let field = Field(keyPath)
        let condition = Condition<Record>(field: field.name, lookup: Self.lookup(of: range)) { record in
            field.value(in: record).map(range.contains) == true
        }
        return adding(condition)
    }

    /// The records whose set or array holds this element.
    public func `where`<Values: Sequence & Sendable>(
        _ keyPath: KeyPath<Record, Values>, contains element: Values.Element
    ) -> RecordQuery
    where Values.Element: Equatable & Sendable {
        let field = Field(keyPath)
        let key = Self.lookupKey(of: element)
        let condition = Condition<Record>(field: field.name, lookup: key.map { .containing($0) }) { record in
            field.value(in: record).contains(element)
        }
        return adding(condition)
    }

    /// The records whose property has another value. No index serves it.
    public func `where`<Value: Equatable & Sendable>(
        _ keyPath: KeyPath<Record, Value>, isNot value: Value
    ) -> RecordQuery {
        let field = Field(keyPath)
        return filter { field.value(in: $0) != value }
    }

    /// The records whose property has one of these values. No index serves it.
    public func `where`<Value: Hashable & Sendable>(
        _ keyPath: KeyPath<Record, Value>, in values: Set<Value>
    ) -> RecordQuery {
        let field = Field(keyPath)
        return filter { values.contains(field.value(in: $0)) }
    }

    /// The records whose property has one of these values. No index serves it.
    public func `where`<Value: Hashable & Sendable>(
        _ keyPath: KeyPath<Record, Value>, in values: [Value]
    ) -> RecordQuery {
        self.where(keyPath, in: Set(values))
    }

    /// The records whose text holds this text, letter for letter. No index serves it. See ``matching(_:)`` for a search.
    public func `where`(_ keyPath: KeyPath<Record, String>, contains text: String) -> RecordQuery {
        let field = Field(keyPath)
        return filter { text.isEmpty || field.value(in: $0).contains(text) }
    }

    /// The same as ``where(_:)``.
    public func filter(_ isWanted: @escaping @Sendable (Record) -> Bool) -> RecordQuery { self.where(isWanted) }

    /// The records that pass a test.
    ///
    /// - Complexity: No index serves it, so it decodes the records that the other conditions leave.
    public func `where`(_ isWanted: @escaping @Sendable (Record) -> Bool) -> RecordQuery {
        adding(Condition(holds: isWanted))
    }

    /// The records that pass a test which depends on other records, and so is made anew for each read.
    ///
    /// - Parameter screen: Gives the test, or nil if all pass. An index can then count without decoding.
    package func screened(by screen: @escaping @Sendable () throws -> (@Sendable (Record) -> Bool)?) -> RecordQuery {
        var copy = self
        copy.screen = screen
        return copy
    }

    /// The records whose searchable text has every word of `text`, as for ``Store/search(_:in:limit:)``.
    ///
    /// They keep the query's order. Blank text, as in an empty search field, leaves the query as it is. Reading it
    /// throws unless the list is ``ListDefinition/searchable(version:by:)``.
    ///
    /// - Complexity: O(matches) in the search index. No record is decoded to learn whether it matches.
    public func matching(_ text: String) -> RecordQuery {
        var copy = self
        if !text.unicodeScalars.allSatisfy(\.properties.isWhitespace) { copy.searches.append(SearchText(query: text)) }
        return copy
    }

    /// At most this many records. It applies last, after every condition and the sort.
    public func limit(_ count: Int) -> RecordQuery {
        var copy = self
        copy.limit = Swift.min(Swift.max(count, 0), limit ?? .max)
        return copy
    }

    private func adding(_ condition: Condition<Record>) -> RecordQuery {
        var copy = self
        copy.conditions.append(condition)
        return copy
    }

    /// An index that a newer build has written does not hold its cases under this one's fallback.
    private static func lookupKey<Value>(of value: Value) -> SortKey? {
        let key = (value as? any Indexable)?.sortKey
        return key == (fallback(of: Value.self) as? any Indexable)?.sortKey ? nil : key
    }

    private static func lookup<Value>(of range: some RangeExpression<Value>) -> Condition<Record>.Lookup? {
        // An enum's key is that of its raw value, whose order need not be the enum's own.
        guard !(Value.self is any RawRepresentable.Type), fallback(of: Value.self) == nil else { return nil }
        return KeyBounds(range).map { .within($0) }
    }
}
