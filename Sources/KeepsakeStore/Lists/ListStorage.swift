/// One change to a list.
enum ListEdit<Record> {
    case insert(Record, Placement<RecordKey>)
    /// The closure is given the stored record.
    case update(RecordKey, (Record) throws -> RecordEdit<Record>)
    case move(RecordKey, Placement<RecordKey>)
    case remove(RecordKey)
}

/// How a list in memory differs from its storage.
struct ListDelta<Record> {
    struct Entry {
        let key: RecordKey
        let position: Int64
        /// Nil if only the position has changed.
        let record: Record?
    }

    /// Whether every record that is not among `entries` is gone.
    var isComplete = false
    var entries: [Entry] = []
    var removed: [RecordKey] = []
    /// All of the list's unreadable records.
    var unreadable: [UnreadableRecord] = []
}

/// Where a ``StoredList`` keeps its records.
@MainActor
protocol ListStorage<Record>: AnyObject {
    associatedtype Record: Storable

    var memory: ListMemory { get }
    /// Whether a save that succeeds has the list refreshed before it returns.
    var announcesSaves: Bool { get }
    /// What has changed since the last call, or nil if nothing has. The first call gives everything.
    ///
    /// - Parameter commit: The news, if it is at hand.
    func changes(told commit: Commit?) throws -> ListDelta<Record>?

    /// Saves the edits, durably, before it returns.
    func save(_ edits: [ListEdit<Record>], named name: String, isTyping: Bool) throws

    /// Has `list` refreshed whenever the storage may have changed.
    func subscribe(_ list: any Refreshable) throws
}

extension ListDelta.Entry: Sendable where Record: Sendable {}
