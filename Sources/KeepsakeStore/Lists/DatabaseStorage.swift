import Foundation
import Synchronization

extension Store {
    /// Loads a list, which then stays in step with the store.
    ///
    /// - Parameter defaults: A record whose fields stand in for those that a stored record lacks. Its id never does.
    /// - Complexity: O(*n*). To show a part of a long list, use a query.
    @MainActor
    public func list<Record>(_ name: String, defaults: Record) throws -> StoredList<Record> {
        try list(ListDefinition(name, defaults: defaults))
    }

    /// Loads the list that a definition describes, which then stays in step with the store.
    @MainActor
    public func list<Record>(_ definition: ListDefinition<Record>) throws -> StoredList<Record> {
        guard database.currentWriter == nil else {
            throw StoreError(.misuse, "A list cannot be loaded inside a transaction. Use a query there.")
        }
        let storage = DatabaseStorage(store: self, list: definition)
        return try StoredList(storage: storage, name: definition.name, defaults: definition.coder.defaults)
    }
}

/// Keeps a list in a ``Store``, and follows the log to read only what has changed.
@MainActor
private final class DatabaseStorage<Record: Storable>: ListStorage {
    private let store: Store
    private let list: ListDefinition<Record>
    private var step: Int64?
    private var unreadable: [RecordKey: UnreadableRecord] = [:]

    init(store: Store, list: ListDefinition<Record>) {
        self.store = store
        self.list = list
        store.database.registry.register(list)
    }

    func subscribe(_ list: any Refreshable) throws { try store.feed.subscribe(list) }

    func save(_ edits: [ListEdit<Record>], named name: String, isTyping: Bool) throws {
        try store.transaction(name) { transaction in
            let writer = transaction.writer
            transaction.isTyping = isTyping
            for edit in edits {
                switch edit {
                case .insert(let record, let place): try writer.insert(record, into: list, at: place)
                case .update(let key, let edit): _ = try writer.update(key, in: list, edit: edit)
                case .move(let key, let place): try writer.move(key, in: writer.open(list), to: place)
                case .remove(let key): _ = try writer.remove(key, from: list)
                }
            }
        }
    }

    func changes() throws -> ListDelta<Record>? {
        // A list shows only what is committed.
        guard store.database.currentWriter == nil else { return nil }
        var delta = ListDelta<Record>()
        var rows: [Row] = []
        let last = try store.database.read { connection in
            let last = try connection.lastStep()
            guard last != step else { return last }
            let id = try connection.listID(named: list.name) ?? -1
            guard let changes = try step.flatMap({ try connection.changes(to: id, after: $0) }) else {
                delta.isComplete = true
                try connection.scanRows(in: id) { row in
                    rows.append(row)
                    return true
                }
                return last
            }
            let edited = Set(changes.filter { !$0.isMove }.map(\.key))
            for key in Set(changes.map(\.key)) {
                guard let row = try connection.row(key, in: id) else {
                    delta.removed.append(key)
                    continue
                }
                if edited.contains(key) {
                    rows.append(row)
                } else {
                    delta.entries.append(.init(key: key, position: row.position, record: nil))
                }
            }
            return last
        }
        try add(rows, to: &delta)
        step = last
        return delta.isComplete || !delta.entries.isEmpty || !delta.removed.isEmpty ? delta : nil
    }

    private func add(_ rows: [Row], to delta: inout ListDelta<Record>) throws {
        let results = try Self.decode(rows, of: list)
        if delta.isComplete { unreadable = [:] }
        for key in delta.removed { unreadable[key] = nil }
        for (row, result) in zip(rows, results) {
            switch result {
            case .success(let record):
                if !unreadable.isEmpty { unreadable[row.key] = nil }
                delta.entries.append(.init(key: row.key, position: row.position, record: record))
            case .failure(let record):
                unreadable[row.key] = store.report(record)
                delta.removed.append(row.key)
            }
        }
        delta.unreadable = unreadable.values.sorted { $0.id < $1.id }
    }

    /// Decoding is nearly all of a load's cost, so it is spread over the cores.
    private nonisolated static func decode(
        _ rows: [Row], of list: ListDefinition<Record>
    ) throws -> [Result<Record, UnreadableRecord>] {
        typealias Batch = Result<[Result<Record, UnreadableRecord>], any Error>
        let size = 1024
        let batches = Mutex([Batch](repeating: .success([]), count: (rows.count + size - 1) / size))
        DispatchQueue.concurrentPerform(iterations: batches.withLock { $0.count }) { number in
            let batch = Batch { try rows.dropFirst(number * size).prefix(size).map { try list.read($0).map(\.record) } }
            batches.withLock { $0[number] = batch }
        }
        return try batches.withLock { $0 }.flatMap { try $0.get() }
    }
}
