import Foundation
import Household
import KeepsakeStore

/// What importing needs of the app.
extension ChecklistsModel {
    /// Adds an item that a file holds, which must have been validated.
    package func add(
        imported: ChecklistItem, id: UUID, to list: Checklist.ID, under parent: UUID?, section: String?,
        in transaction: StoreTransaction
    ) throws {
        var item = imported
        item.id = id
        item.listID = list
        item.parentID = parent
        if parent == nil, let section {
            item.sectionID = try sectionID(named: section, in: list)
            try settleSection(of: &item, replacing: nil)
        }
        try transaction.insert(item, into: ChecklistStorage.items)
    }

    /// The list for a file's items: a private one with its name, else the one that it went into before, else a shared
    /// one with its name, else a new one.
    package func importTarget(named name: String, icon: Checklist.Icon, earlier: Checklist.ID?) throws -> Checklist {
        let named = try findList(name)
        if let named, named.isPrivate { return named }
        if let earlier, let list = try store.record(earlier, in: ChecklistStorage.lists) { return list }
        return try named ?? createList(unusedName(like: name), icon: icon)
    }
}
