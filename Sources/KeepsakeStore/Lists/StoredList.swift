import Foundation
import Observation

/// An ordered, observable list whose every change is saved before the call returns.
///
/// It holds its records in memory, like the array that it replaces, and follows changes from other lists, threads and
/// processes. Observation is per record: who reads one record by its id is told of changes to that record alone, and
/// who reads ``ids`` or `count` is told only when records come, go or move.
@MainActor
public final class StoredList<Record: Storable>: Observable, Refreshable {
    /// The name of the list, or of its file.
    public let name: String

    let defaults: Record
    private(set) var contents = ListContents<Record>()
    private let storage: any ListStorage<Record>
    private let signals = ListSignals()
    private var storedUnreadable: [UnreadableRecord] = []
    private var storedFailure: StoreFailure<Record>?

    init(storage: some ListStorage<Record>, name: String, defaults: Record) throws {
        self.storage = storage
        self.name = name
        self.defaults = defaults
        try storage.subscribe(self)
        guard let delta = try storage.changes(told: nil) else { return }
        contents.apply(delta)
        storedUnreadable = delta.unreadable
    }

    /// The stored records that this build cannot decode. They are kept as they are, and are not in the list.
    public var unreadableRecords: [UnreadableRecord] {
        signals.noteAccess(to: .unreadable)
        return storedUnreadable
    }

    /// What looks wrong in the record's type but is no reason to refuse it, such as a nested `let id = UUID()`.
    ///
    /// A type is looked at when the list is opened, if `defaults` holds a value of it, or else when one is first saved.
    public var warnings: [String] { storage.memory.warnings }

    /// The last failure of a binding or of a refresh. It stays until it is set to nil, as when an alert is dismissed.
    public var failure: StoreFailure<Record>? {
        get {
            signals.noteAccess(to: .failure)
            return storedFailure
        }
        set {
            storedFailure = newValue
            signals.send(.failure)
        }
    }

    /// Catches up with the storage now. A list does so by itself within a quarter of a second.
    public func refresh() { refresh(told: nil) }

    func refresh(told commit: Commit?) {
        do {
            guard let delta = try storage.changes(told: commit) else { return }
            let (keys, isReordered) = contents.effect(of: delta)
            contents.apply(delta)
            let isUnreadableChanged = exchange(&storedUnreadable, with: delta.unreadable) != delta.unreadable
            // Observers are told last, so one that reads or writes at once finds the list whole.
            if isReordered { signals.send(.order) }
            for key in keys { signals.send(.record(key)) }
            if isUnreadableChanged { signals.send(.unreadable) }
        } catch {
            if storedFailure == nil { failure = StoreFailure(error: error, rejected: nil) }
        }
    }

    subscript(record key: RecordKey) -> Record? {
        signals.noteAccess(to: .record(key))
        return contents[key]
    }

    func save(_ edits: [ListEdit<Record>], named name: String, isTyping: Bool = false) throws {
        var isShown = false
        defer { if !isShown { refresh() } }
        try storage.save(edits, named: name, isTyping: isTyping)
        isShown = storage.announcesSaves
    }

    /// Has a control that shows a rejected value read the stored one again.
    func reject(_ record: Record?, key: RecordKey?, error: any Error) {
        failure = StoreFailure(error: error, rejected: record)
        if let key { signals.send(.record(key)) }
    }
}

extension StoredList: @MainActor RandomAccessCollection {
    /// Always zero.
    public var startIndex: Int { 0 }
    /// The number of records.
    public var endIndex: Int {
        signals.noteAccess(to: .order)
        return contents.order.count
    }

    /// The record at an offset, which must be in bounds as for an array.
    public subscript(offset: Int) -> Record {
        signals.noteAccess(to: .order)
        return self[record: contents.key(at: offset)] ?? defaults
    }

    /// The ids in order. A view that loops over these is not drawn again when a record is edited.
    public var ids: [Record.ID] { indices.compactMap { contents[contents.key(at: $0)]?.id } }

    /// Where the record with this id stands.
    ///
    /// - Complexity: O(log *n*).
    public func firstIndex(id: Record.ID) -> Int? {
        isEmpty ? nil : (try? RecordKey(id)).flatMap(contents.offset(of:))
    }
}
