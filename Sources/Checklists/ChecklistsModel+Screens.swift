import Household
import KeepsakeStore

/// What a view reads without `try`. Each result stays up to date, and has its `error` beside its `value`.
@MainActor
extension ChecklistsModel {
    /// Every list with its counts.
    public func liveLists() -> LiveQuery<[ChecklistSummary]> { store.live(placeholder: [], lists) }

    /// A list as it is shown: each item followed by its sub-items, and without the done ones if it hides them.
    public func liveOutline(of id: Checklist.ID, limit: Int = 1000) -> LiveQuery<[ChecklistItem]> {
        store.live(placeholder: []) { [self] in
            try outline(of: id, includingDone: !list(id).hidesDone, limit: limit).records
        }
    }

    /// What is overdue, due today and due soon.
    public func liveToday() -> LiveQuery<DueItems> { store.live(placeholder: DueItems(), today) }

    /// A list's sections, in order.
    public func liveSections(of id: Checklist.ID) -> LiveQuery<[ChecklistSection]> {
        store.live(placeholder: []) { [self] in try sections(in: id) }
    }

    /// An item for a form to bind to.
    public func editor(ofItem id: ChecklistItem.ID) throws -> Editor<ChecklistItem> {
        try Editor(read: { try self.item(id) }, edit: { change in try self.edit(id, isTyping: true, change) })
    }

    /// A list for a form to bind to.
    public func editor(ofList id: Checklist.ID) throws -> Editor<Checklist> {
        try Editor(read: { try self.list(id) }, edit: { change in try self.editList(id, isTyping: true, change) })
    }
}
