/// A selection of a list's records. It holds none: each call reads the store as it is now.
///
///     let quick = try store.query(recipes).where(\.minutes, in: ..<30).sorted(by: \.name).all()
///
/// A query uses an index of the list's definition where one fits, and gives the same result without. What no index
/// serves is done in Swift: a condition decodes the records that the others leave, and a sort decodes every match.
///
/// Reading a query is observable. Inside `withObservationTracking` or a SwiftUI body, the reader is told when the list
/// changes. Records that cannot be decoded are left out, and reported in ``Store/unreadableRecords``.
public struct RecordQuery<Record: Storable>: Sendable {
    let store: Store
    let list: ListDefinition<Record>
    /// The index that the app has named. Without one, the plan chooses.
    var selection: Selection<Record>?
    var conditions: [Condition<Record>] = []
    var orderings: [Ordering<Record>] = []
    var searches: [SearchText] = []
    var isReversed = false
    var limit: Int?
    /// Asked at each read for one more condition.
    var screen: (@Sendable () throws -> (@Sendable (Record) -> Bool)?)?

    /// Every record of the selection.
    public func all() throws -> [Record] { try allRecords() }

    /// The first record, if there is one.
    public func first() throws -> Record? { try limit(1).all().first }

    /// The records' ids.
    public func ids() throws -> [Record.ID] { try allMatches { _, record in record.id } }

    /// Up to `limit` records, from the start or from where an earlier page ended. A nil cursor is the start.
    ///
    /// - Complexity: O(`limit`) wherever the page lies, if indexes serve the conditions and the sort.
    public func page(after cursor: PageCursor? = nil, limit: Int = 100) throws -> RecordPage<Record> {
        let (found, mayHaveMore) = try matches(after: cursor?.key, upTo: Swift.max(limit, 1)) { _, record in record }
        let next = mayHaveMore ? found.last.map { PageCursor(key: $0.place) } : nil
        return RecordPage(records: found.map { $0.element }, next: next)
    }

    /// The cursor of the page that starts after a record, or nil if that is not in the result. It ignores a limit.
    ///
    /// - Complexity: It decodes the records up to that one.
    public func cursor(after id: Record.ID) throws -> PageCursor? {
        let key = try RecordKey(id)
        var own = filter { (try? RecordKey($0.id)) == key }
        own.limit = nil
        return try own.matches(after: nil, upTo: 1) { _, _ in true }.found.first.map { PageCursor(key: $0.place) }
    }

    /// Visits each record that is in the result when this is called, with only a page of them in memory.
    ///
    /// `visit` may write to the store. No record is visited twice, and one that is gone when its page is read is skipped.
    public func forEach(_ visit: (Record) throws -> Void) throws {
        let keys = try allMatches { row, _ in row.key }
        let coder = try list.coder(in: store.database.registry)
        let pageSize = 1000
        for start in stride(from: 0, to: keys.count, by: pageSize) {
            let rows = try store.read(list) { connection, id in
                try keys[start...].prefix(pageSize).compactMap { try connection.row($0, in: id) }
            }
            for row in rows ?? [] {
                if let record = try? list.read(row, with: coder).mapError(store.report).get() { try visit(record) }
            }
        }
    }
}
