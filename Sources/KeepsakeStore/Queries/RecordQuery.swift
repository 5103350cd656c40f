/// A selection of a list's records. It holds none: each call reads the store as it is now.
///
/// Reading a query is observable. Inside `withObservationTracking` or a SwiftUI body, the reader is told when the list
/// changes. Records that cannot be decoded are left out, and reported in ``Store/unreadableRecords``.
public struct RecordQuery<Record: Storable>: Sendable {
    /// One group of an index, or a range of its sort values.
    struct Selection {
        let rule: IndexRule<Record>
        let group: [UInt8]
        var from: [UInt8]?
        var through: [UInt8]?
    }

    let store: Store
    let list: ListDefinition<Record>
    var selection: Selection?
    var isReversed = false

    /// The same records, last first.
    public func reversed() -> RecordQuery {
        var copy = self
        copy.isReversed.toggle()
        return copy
    }

    /// Up to `limit` records, from the start or from where an earlier page ended.
    ///
    /// - Complexity: O(`limit`), however long the list is and wherever the page lies.
    public func page(after cursor: PageCursor? = nil, limit: Int = 100) throws -> RecordPage<Record> {
        try page(after: cursor, limit: limit) { _ in true }
    }

    package func page(
        after cursor: PageCursor?, limit: Int, where isWanted: (Record) -> Bool
    ) throws -> RecordPage<Record> {
        var records: [Record] = []
        var last: [UInt8]?
        var hasMore = false
        try scan(after: cursor?.key) { key, row in
            hasMore = records.count >= max(limit, 1)
            if hasMore { return false }
            if let record = try store.record(in: row, of: list), isWanted(record) { records.append(record) }
            last = key
            return true
        }
        return RecordPage(records: records, next: hasMore ? last.map(PageCursor.init(key:)) : nil)
    }

    /// Every record of the selection.
    public func all() throws -> [Record] { try page(limit: .max).records }

    /// Visits every record, with only a page of them in memory. `visit` may write to the store.
    package func forEach(_ visit: (Record) throws -> Void) throws {
        var cursor: PageCursor?
        repeat {
            let page = try page(after: cursor, limit: 1000)
            for record in page.records { try visit(record) }
            cursor = page.next
        } while cursor != nil
    }

    /// The first record, if there is one.
    public func first() throws -> Record? { try page(limit: 1).records.first }

    /// How many records are stored in the selection, which may include some that cannot be decoded.
    ///
    /// - Complexity: O(1), or O(matches) for a range.
    public func count() throws -> Int { Int(try totals().count) }

    /// The sum of the index's amounts, or zero without an index. It wraps around past 64 bits.
    ///
    /// - Complexity: O(1), or O(matches) for a range.
    public func sum() throws -> Int64 { try totals().sum }
}

/// Some of a query's records, and where the rest begin.
public struct RecordPage<Record: Sendable>: Sendable {
    /// The records, in the query's order.
    public let records: [Record]
    /// Where the next page starts, or nil if this is the last.
    public let next: PageCursor?

    package init(records: [Record], next: PageCursor?) {
        self.records = records
        self.next = next
    }
}

/// A place in a query's order. It stays valid when records come and go, and can travel as text in a URL.
public struct PageCursor: Hashable, Sendable, LosslessStringConvertible {
    let key: [UInt8]

    init(key: [UInt8]) { self.key = key }

    /// Reads a cursor's ``description``.
    public init?(_ description: String) {
        guard let key = [UInt8](hexadecimal: description), key.count >= 8 else { return nil }
        self.key = key
    }

    package init(typed text: String) throws {
        guard let cursor = PageCursor(text) else { throw StoreError.noPage }
        self = cursor
    }

    /// The cursor as letters and digits.
    public var description: String { key.hexadecimal }
}
