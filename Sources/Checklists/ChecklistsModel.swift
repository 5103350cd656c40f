import Foundation
import Household
import KeepsakeStore
import Observation

/// The checklists app: what it shows, what can be done in it, and all of its rules.
///
/// It holds nothing but the store, so it is cheap to make, and what is read from it is observable. Each action is one
/// step that can be undone, and is on disk when it returns. One that throws, a ``Refusal`` or a ``StoreError``, has
/// changed nothing.
public final class ChecklistsModel: Observable, Sendable {
    private static let lastOpenList = "checklists.last-open"

    let store: ScopedStore
    var context: DeviceContext { store.context }

    /// The app as one device sees it.
    public convenience init(store: Store, context: Context = Context()) {
        self.init(ScopedStore(store, context: context))
    }

    package init(_ store: ScopedStore) { self.store = store.keepingRules(of: Self.stored) }

    /// Every list, in order.
    public func lists() throws -> [ChecklistSummary] {
        let lists = try allLists()
        let totals = try store.counts(ChecklistStorage.items, byContainer: ChecklistStorage.byList)
        return try lists.map { try summary(of: $0, total: totals[$0.id] ?? 0) }
    }

    /// One list with its counts.
    public func summary(of id: Checklist.ID) throws -> ChecklistSummary {
        try summary(of: list(id), total: items(in: id).count())
    }

    /// The list that this device last had open; with none yet, the first.
    public func currentList() throws -> Checklist? {
        let lists = try allLists()
        let last = try store.whole.deviceState(Self.lastOpenList).flatMap(UUID.init(uuidString:))
        return lists.first { $0.id == last } ?? lists.first
    }

    /// Remembers that this device has the list open. That is no step to undo, and is skipped while the store is locked.
    public func open(_ id: Checklist.ID) throws {
        try store.whole.noteDeviceState(Self.lastOpenList, as: id.uuidString)
    }

    /// A list's items, in order.
    public func items(in list: Checklist.ID, includingDone: Bool = true) -> RecordQuery<ChecklistItem> {
        guard includingDone else { return items(in: list, checked: false) }
        return store.query(ChecklistStorage.items, where: ChecklistStorage.byList, is: list, inside: list)
    }

    /// The list with this id.
    public func list(_ id: Checklist.ID) throws -> Checklist {
        try store.record(id, in: ChecklistStorage.lists).found("list")
    }

    /// The item with this id.
    public func item(_ id: ChecklistItem.ID) throws -> ChecklistItem {
        try store.record(id, in: ChecklistStorage.items).found("item")
    }

    func allLists() throws -> [Checklist] { try store.query(ChecklistStorage.lists).all() }

    func items(in list: Checklist.ID, checked: Bool) -> RecordQuery<ChecklistItem> {
        store.query(ChecklistStorage.items, where: ChecklistStorage.byState, is: SortKey(list, checked), inside: list)
    }

    private func summary(of list: Checklist, total: Int) throws -> ChecklistSummary {
        let done = try items(in: list.id, checked: true).count()
        // The two are read apart, and another device may have added done items in between.
        return ChecklistSummary(list: list, remaining: max(total - done, 0), done: done)
    }
}
