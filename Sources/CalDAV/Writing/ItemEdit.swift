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
    let transaction: StoreTransaction

    private var model: ChecklistsModel { shelf.model }
    private var family: Family { Family(shelf: shelf) }
    private var today: Day { shelf.store.context.today }

    func add(at place: Place) throws -> ChecklistItem {
        var item = try model.draft("", as: .literal, id: freeID())
        var upload = file
        let fields = try upload.todo.fields()
        fields.apply(changedFrom: TodoFields(), to: &item)
        _ = upload.passOccurrences(of: &item, today: today)
        keep(upload, in: &item, at: place)
        try family.place(&item, under: fields.parentUID)
        item = try model.add(item, to: .list(place.list))
        try family.gatherSubitems(of: item)
        try sort(item)
        try Succession(shelf: shelf).follow(arrivalOf: item)
        return try model.item(item.id)
    }

    /// An item that was Keepsake's own takes its id again, so that an undo of its deletion cannot double it.
    private func freeID() throws -> UUID {
        guard let id = UUID(uuidString: file.uid), id.uuidString == file.uid else { return UUID() }
        return try shelf.store.whole.contains(id, in: ChecklistStorage.items) ? UUID() : id
    }

    /// Changes only what differs from the version that the client started from, which by default is the item as it is.
    func apply(to old: ChecklistItem, over version: Version?, movingTo place: Place?) throws -> ChecklistItem {
        let current = try shelf.file(of: old)
        let served = try current.todo.fields()
        let version = try version ?? Version(of: current)
        let file = try completed(from: current, since: version)
        let change = try FieldChange(in: file, since: version, to: old, by: client)
        let isNewParent = change.sent.parentUID != change.base.parentUID
        var hasPassed = false
        let item = try model.edit(old.id) { item in
            var file = file
            // Alarms that were only kept have been served as reminders.
            if served.reminders != item.activeReminders { item.activeReminders = served.reminders }
            hasPassed = change.apply(to: &item, today: today)
            hasPassed = file.passOccurrences(of: &item, today: today) || hasPassed
            keep(file, in: &item, at: place)
            if item.isChecked, !old.isChecked, item.recurrence == nil { item.upload?.endedRepeat = old.recurrence }
            if isNewParent || item.listID != old.listID {
                try family.place(
                    &item, under: isNewParent ? change.sent.parentUID : change.sent.parentUID ?? served.parentUID)
            }
        }
        if hasPassed, !item.isChecked, let next = item.due?.withYear(in: shelf.store.context) {
            transaction.title = "Moved \(item.name.quoted) on to its next time, \(next)"
            for subitem in try model.subitems(of: item) { try model.setChecked(subitem.id, to: false) }
        }
        if item.listID != old.listID { try family.gatherSubitems(of: item) }
        if item.upload?.rank != old.upload?.rank { try sort(item) }
        if item.upload?.endedRepeat != nil { try Succession(shelf: shelf).follow(endOf: item) }
        return try model.item(item.id)
    }

    /// Takes an item from the history, with what the client could not hold of it. Nil if it is no longer there.
    func bringBack(_ copy: Copy, to place: Place) throws -> ChecklistItem? {
        let store = shelf.store
        guard try !store.whole.contains(copy.itemID, in: ChecklistStorage.items),
            var item = try store.whole.deletedRecords(of: ChecklistStorage.items).first(where: { $0.id == copy.itemID }
            ),
            item.listID == copy.listID
        else { return nil }
        let parentUID = try file.todo.fields().parentUID ?? shelf.file(of: item).todo.fields().parentUID
        (item.parentID, item.sectionID) = (nil, nil)
        item.upload?.fileName = nil
        if try model.list(place.list).isPrivate || store.roster()[item.assigneeID] == nil { item.assigneeID = nil }
        item = try model.add(item, to: .list(place.list))
        for id in copy.deletion?.subitemIDs ?? [] {
            guard let subitem = try store.record(id, in: ChecklistStorage.items), subitem.listID == copy.listID,
                subitem.parentID == nil, try model.subitems(of: subitem).isEmpty
            else { continue }
            try model.edit(id) { ($0.listID, $0.parentID) = (place.list, item.id) }
        }
        item = try apply(to: item, over: copy.version, movingTo: place)
        try family.gatherSubitems(of: item)
        return try model.edit(item.id) { try family.place(&$0, under: parentUID) }
    }

    /// The file as its client would have sent it if it had been up to date, and had looked after its alarms.
    private func completed(from current: TodoFile, since version: Version) throws -> TodoFile {
        var file = file
        let sent = try Version(of: file)
        file.catchUp(with: current, since: version)
        if sent.due != version.due, sent.triggers == version.triggers {
            file.todo.moveAlarms(from: version.due, to: sent.due)
        }
        return file
    }

    private func keep(_ file: TodoFile, in item: inout ChecklistItem, at place: Place?) {
        var upload = item.upload ?? ItemUpload(fileName: nil, uid: file.uid, text: "")
        upload.text = file.text
        upload.rank = file.rank
        upload.hasOwnRule = file.hasOwnRule ? true : nil
        if let place {
            item.listID = place.list
            upload.fileName = place.file == ChecklistItem.fileName(of: item.id) ? nil : place.file
        }
        item.upload = upload
        if item.name.isBlank { item.name = Self.unnamed }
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
