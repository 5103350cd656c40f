import Foundation
import Household
import KeepsakeStore

/// What importing and undoing need of the app.
extension ChecklistsModel {
    /// Adds an item that a file holds, which must have been checked.
    package static func add(
        _ imported: ChecklistItem, id: UUID, to list: Checklist.ID, under parent: UUID?,
        in transaction: StoreTransaction
    ) throws {
        var item = imported
        item.id = id
        item.listID = list
        item.parentID = parent
        try transaction.insert(item, into: ChecklistStorage.items)
    }

    /// The list for a file's items: the one that it went into before, else the one with its name, else a new one.
    package func importTarget(named name: String, icon: Checklist.Icon, earlier: Checklist.ID?) throws -> Checklist {
        try earlier.flatMap { try store.record($0, in: ChecklistStorage.lists) } ?? findList(name)
            ?? createList(unusedName(like: name), icon: icon)
    }

    /// Refuses an undo that would leave items in no list, where nobody could find them.
    package func verify(_ changed: ChangedRecords) throws {
        for id in changed.ids(in: ChecklistStorage.lists) where try !store.contains(id, in: ChecklistStorage.lists) {
            guard try items(in: id).count() == 0 else {
                throw Refusal(
                    .conflict, "That would remove a list to which items have been added since. Delete the list instead."
                )
            }
        }
        // An item that cannot be read may come back all the same: it is reported wherever it is.
        let items = changed.ids(in: ChecklistStorage.items).compactMap {
            try? store.record($0, in: ChecklistStorage.items)
        }
        for id in Set(items.map(\.listID)) where try !store.contains(id, in: ChecklistStorage.lists) {
            throw Refusal(.conflict, "That item's list has been deleted since. Undo the deletion of the list first.")
        }
    }
}
