import Foundation
import Household
import KeepsakeStore

extension Repair {
    private typealias Stored = ChecklistStorage

    func mendChecklists() throws {
        try bringBack(missing(from: Stored.lists), to: Stored.lists) { id in
            try asPrivateAsLost(Checklist(id: id, name: "Recovered list \(id.short)"), in: Stored.lists)
        } phrase: { list in
            "the list \(list.name.quoted)"
        }
        for id in offenders(in: Stored.lists) { try joinNamesake(ofList: id) }
        for id in offenders(in: Stored.items) { try liftIfMisplaced(id) }
    }

    /// Of the lists of one name the first stays, so an import never takes one's own list away.
    private func joinNamesake(ofList id: UUID) throws {
        guard let twin = store.readable(id, in: Stored.lists),
            let first = try Stored.namesakes(of: twin, in: store).first(),
            first.id != id
        else { return }
        let items = store.query(Stored.items).where(\.listID, is: id)
        guard try items.isAllReadable() else {
            let name = try Stored.unusedName(for: twin, in: store)
            try transaction.update(id, in: Stored.lists) { $0.name = name }
            return try note("Renamed one of two lists called \(twin.name.quoted) to \(name.quoted).", about: twin)
        }
        for item in try items.ids() { try transaction.update(item, in: Stored.items) { $0.listID = first.id } }
        try transaction.remove(id, from: Stored.lists)
        try note("Joined two lists called \(first.name.quoted).", about: first)
    }

    /// Of two items that are each other's parent, only the first is lifted.
    private func liftIfMisplaced(_ id: UUID) throws {
        guard let item = store.readable(id, in: Stored.items), let parentID = item.parentID else { return }
        guard store.readable(parentID, in: Stored.items)?.canHold(item) != true else { return }
        try transaction.update(id, in: Stored.items) { $0.parentID = nil }
        try note(
            "\(item.name.quoted) stands by itself, since it cannot be a part of the item that it was under.",
            about: item)
    }
}
