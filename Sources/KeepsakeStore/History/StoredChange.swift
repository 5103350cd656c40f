import Foundation

/// A record whose id is a UUID, without its type.
package struct RecordName: Hashable, Sendable {
    package let list: String
    package let id: UUID

    package init(list: String, id: UUID) {
        self.list = list
        self.id = id
    }
}

/// What a step did to such a record.
package struct StoredChange: Sendable {
    package let record: RecordName
    /// Its JSON before an edit or a deletion, and then that after an edit. The log has none of an insert or a move.
    package let bodies: [[UInt8]]
    package let isInsert: Bool

    fileprivate init?(_ change: Change, in list: String?) {
        guard let list, case .uuid(let id) = change.key else { return nil }
        record = RecordName(list: list, id: id)
        isInsert = if case .inserted = change.effect { true } else { false }
        switch change.effect {
        case .updated(let before, let after): bodies = [before, after]
        case .deleted(_, _, let body): bodies = [body]
        case .inserted, .moved: bodies = []
        }
    }
}

/// A row of the log, which may be no step of the history.
package struct LoggedStep: Sendable {
    package let id: HistoryStep.ID
    package let device: String
    /// In milliseconds since 1970.
    package let time: Int64
    /// The step that it has taken back, if it is an undo or a redo.
    package let reverts: HistoryStep.ID?
    /// The names of the lists that it has changed.
    package let lists: Set<String>
}

extension Store {
    /// The rows of the log that have these numbers, newest first.
    package func loggedSteps(in range: ClosedRange<HistoryStep.ID>) throws -> [LoggedStep] {
        try database.read { connection in
            try connection.all(
                "SELECT step, device, lists, reverts, time FROM log WHERE step BETWEEN ? AND ? ORDER BY step DESC",
                range.lowerBound, range.upperBound
            ) { row in
                let lists = try Unpacker.numbers(in: row.bytes(2)).map(connection.listName(of:))
                return LoggedStep(
                    id: row.integer(0), device: row.text(1), time: row.integer(4), reverts: row.optionalInteger(3),
                    lists: Set(lists))
            }
        }
    }

    /// What a step did to these lists, in order. Nil if it is gone or damaged.
    package func changes(inStep step: HistoryStep.ID, to lists: Set<String>) throws -> [StoredChange]? {
        try database.read { connection in
            try connection.changes(inStep: step).map { try connection.stored($0, to: lists) }
        }
    }
}

extension StoreTransaction {
    /// What it has done to these lists so far.
    package func changes(to lists: Set<String>) throws -> [StoredChange] {
        try writer.connection.stored(writer.step.allChanges, to: lists)
    }

    /// Runs `body`, and tells what it did to these lists.
    package func watching<Value>(
        _ lists: Set<String>, _ body: () throws -> Value
    ) throws -> (value: Value, changes: [StoredChange]) {
        let start = writer.step.mark
        let value = try body()
        let connection = try writer.connection
        let isConcerned = try writer.step.lists.contains { try lists.contains(connection.listName(of: $0)) }
        return (value, isConcerned ? try connection.stored(writer.step.changes(since: start), to: lists) : [])
    }
}

extension Connection {
    fileprivate func stored(_ changes: [Change], to lists: Set<String>) throws -> [StoredChange] {
        let all = try Set(changes.lazy.map(\.list)).map { id in (id, try listName(of: id)) }
        let names = Dictionary(uniqueKeysWithValues: all).filter { lists.contains($0.value) }
        return changes.compactMap { StoredChange($0, in: names[$0.list]) }
    }
}
