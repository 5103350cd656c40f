import Foundation
import Household
import KeepsakeStore

extension Repair {
    private typealias Stored = ChecklistStorage

    func mendChecklists() throws {
        try bringBack(missing(from: Stored.lists), to: Stored.lists) { id in
            Checklist(id: id, name: "Recovered list \(id.short)")
        } phrase: { list in
            "the list \(list.name.quoted)"
        }
        for id in offenders(in: Stored.lists) { try joinNamesake(ofList: id) }
        for id in offenders(in: Stored.items) { try liftIfMisplaced(id) }
    }

    /// Of the lists of one name the first stays, so an import never takes one's own list away.
    private func joinNamesake(ofList id: UUID) throws {
        guard let twin = store.readable(id, in: Stored.lists), let first = try lists(named: twin.name).first(),
            first.id != id
        else { return }
        let items = store.query(Stored.items).where(\.listID, is: id)
        guard try items.isAllReadable() else {
            let name = try twin.name.numbered(limit: Checklist.nameLimit) { try lists(named: $0).count() == 0 }
            try transaction.update(id, in: Stored.lists) { $0.name = name }
            return note("Renamed one of two lists called \(twin.name.quoted) to \(name.quoted).")
        }
        for item in try items.ids() { try transaction.update(item, in: Stored.items) { $0.listID = first.id } }
        try transaction.remove(id, from: Stored.lists)
        note("Joined two lists called \(first.name.quoted).")
    }

    /// Of two items that are each other's parent, only the first is lifted.
    private func liftIfMisplaced(_ id: UUID) throws {
        guard let item = store.readable(id, in: Stored.items), let parentID = item.parentID else { return }
        guard store.readable(parentID, in: Stored.items)?.canHold(item) != true else { return }
        try transaction.update(id, in: Stored.items) { $0.parentID = nil }
        note("\(item.name.quoted) stands by itself, since it cannot be a part of the item that it was under.")
    }

    private func lists(named name: String) -> RecordQuery<Checklist> {
        store.query(Stored.lists, where: Stored.byName, is: name.nameKey)
    }
}
