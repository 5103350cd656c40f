import Checklists
import Foundation
import Household
import KeepsakeStore

/// Joins items to the parents that their files name, which may arrive later.
struct Family {
    let shelf: Shelf

    /// An item whose parent is not there, or would make a second level, stands by itself and keeps that parent's name.
    func place(_ item: inout ChecklistItem, under uid: String?) throws {
        let parent = try uid.flatMap { try shelf.item(withUID: $0, preferring: item.listID) }
        let hasSubitems = try shelf.store.query(ChecklistStorage.items).where(\.parentID, is: item.id).first() != nil
        let fits = parent?.canHold(item) == true && !hasSubitems
        item.parentID = fits ? parent?.id : nil
        item.upload?.unplacedParent = fits ? nil : uid
    }

    /// Takes in the items that have waited for this one.
    func gatherSubitems(of parent: ChecklistItem) throws {
        let waiting = shelf.store.query(
            ChecklistStorage.items, where: ChecklistStorage.byUnplacedParent, is: parent.uid)
        for item in try waiting.all() where item.listID == parent.listID && item.parentID == nil {
            try shelf.model.edit(item.id) { try place(&$0, under: parent.uid) }
        }
    }
}
