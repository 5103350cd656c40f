import Checklists
import Foundation
import Household
import Interchange
import KeepsakeStore

/// Turns a file that a client has sent into changes to an item.
struct ItemEdit {
    private static let unnamed = "Untitled"

    let shelf: Shelf
    let client: Client
    let file: TodoFile
    let sent: Version
    let transaction: StoreTransaction

    private var model: ChecklistsModel { shelf.model }
    private var today: Day { shelf.store.context.today }

    func add(as name: String, to list: Checklist) throws -> ChecklistItem {
        if let item = try bringBack(as: name, to: list) { return item }
        var item = try model.draft("", as: .literal)
        var file = file
        sent.fields.apply(changedFrom: TodoFields(), to: &item)
        _ = try file.passOccurrences(of: &item, today: today)
        if item.name.isBlank { item.name = Self.unnamed }
        item.upload = ItemUpload(fileName: name, uid: file.uid, text: file.text)
        item.upload?.rank = sent.rank
        item.listID = list.id
        let family = Family(shelf: shelf)
        try family.place(&item, under: sent.fields.parentUID)
        item = try model.add(item, to: .list(list.id))
        try family.gatherSubitems(of: item)
        try sort(item)
        try RepeatCopies(shelf: shelf).follow(arrivalOf: item)
        return try model.item(item.id)
    }

    /// Changes only what differs from the version that the client started from.
    func apply(
        to old: ChecklistItem, over base: Version, movingTo place: (list: Checklist.ID, file: String)?
    ) throws -> ChecklistItem {
        var file = file
        // An alarm that was left at its instant belongs to the day, and so moves with it.
        if sent.fields.due != base.fields.due, sent.triggers == base.triggers {
            file.todo.moveAlarms(from: base.fields.due, to: sent.fields.due)
        }
        let fields = try meaning(of: file, for: old, over: base.fields)
        let family = Family(shelf: shelf)
        var hasTickedOccurrence = false
        let item = try model.edit(old.id) { item in
            fields.apply(changedFrom: base.fields, to: &item)
            if item.name.isBlank { item.name = Self.unnamed }
            hasTickedOccurrence = try file.passOccurrences(of: &item, today: today)
            var upload = item.upload ?? ItemUpload(fileName: nil, uid: file.uid, text: "")
            upload.text = file.text
            upload.rank = sent.rank
            if item.isChecked, !old.isChecked, item.recurrence == nil { upload.endedRepeat = old.recurrence }
            if let place {
                item.listID = place.list
                upload.fileName = place.file == ChecklistItem.fileName(of: item.id) ? nil : place.file
            }
            item.upload = upload
            if fields.parentUID != base.fields.parentUID || item.listID != old.listID {
                try family.place(&item, under: fields.parentUID)
            }
        }
        if hasTickedOccurrence {
            transaction.title = "Ticked \(item.name.quoted)"
            if !item.isChecked { try RepeatCopies(shelf: shelf).reopenSubitems(of: item) }
        }
        if item.listID != old.listID { try family.gatherSubitems(of: item) }
        if sent.rank != base.rank { try sort(item) }
        if item.upload?.endedRepeat != nil { try RepeatCopies(shelf: shelf).follow(endOf: item) }
        return try model.item(item.id)
    }

    /// What a file says, but for what its program cannot hold, and for a tick that has been made already.
    private func meaning(of file: TodoFile, for item: ChecklistItem, over base: TodoFields) throws -> TodoFields {
        var fields = try file.todo.fields()
        if fields.tags.isEmpty, !client.holds(.tags, in: file) { fields.tags = base.tags }
        if fields.parentUID == nil, !client.holds(.parent, in: file) { fields.parentUID = base.parentUID }
        if sent.triggers.isEmpty, !client.holds(.alarms, in: file) { fields.reminders = base.reminders }
        guard item.recurrence != nil, fields.recurrence != nil, let day = fields.due?.day, let current = item.due else {
            return fields
        }
        let isTick = fields.isDone && !base.isDone
        let isAdvance = day > base.due?.day ?? day
        if isTick && day < current || isAdvance && day <= current {
            (fields.isDone, fields.due, fields.recurrence) = (base.isDone, base.due, base.recurrence)
            fields.reminders = base.reminders
        } else if isTick, isAdvance {
            fields.isDone = false
        }
        return fields
    }

    /// A client may move an item by deleting it first. What it could not hold of it comes back with it.
    private func bringBack(as name: String, to list: Checklist) throws -> ChecklistItem? {
        let store = shelf.store
        guard let deleted = client.recollection.deleted(by: store.personID, where: { $0.uid == file.uid }),
            try !store.whole.contains(deleted.item.id, in: ChecklistStorage.items)
        else { return nil }
        var item = deleted.item
        (item.parentID, item.sectionID) = (nil, nil)
        item.upload?.fileName = nil
        if try list.isPrivate || store.roster()[item.assigneeID] == nil { item.assigneeID = nil }
        item = try model.add(item, to: .list(list.id))
        for id in deleted.subitemIDs {
            guard let subitem = try store.record(id, in: ChecklistStorage.items), subitem.parentID == nil,
                try model.subitems(of: subitem).isEmpty
            else { continue }
            try model.edit(id) { ($0.listID, $0.parentID) = (list.id, item.id) }
        }
        item = try apply(to: item, over: deleted.version, movingTo: (list.id, name))
        let family = Family(shelf: shelf)
        try family.gatherSubitems(of: item)
        return try model.edit(item.id) {
            try family.place(&$0, under: sent.fields.parentUID ?? deleted.version.fields.parentUID)
        }
    }

    /// Puts an item beside its neighbour in the client's own order.
    private func sort(_ item: ChecklistItem) throws {
        guard let rank = item.upload?.rank else { return }
        let ranked = { (lowest: Int, highest: Int) in
            shelf.store.query(
                ChecklistStorage.items, where: ChecklistStorage.byRank, is: item.listID, from: lowest, through: highest,
                inside: item.listID
            ).where { $0.id != item.id }
        }
        let previous = try ranked(.min, rank).reversed().first().map { Placement.after($0.id) }
        guard let place = try previous ?? ranked(rank, .max).first().map({ Placement.before($0.id) }) else { return }
        try transaction.move(item.id, in: ChecklistStorage.items, to: place)
    }
}
