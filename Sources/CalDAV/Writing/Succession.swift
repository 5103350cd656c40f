import Checklists
import Foundation
import Household
import Interchange

/// todoman ticks a repeat for good, and adds its next time as a new item. That gets what todoman cannot see.
///
/// The two files may arrive in either order.
struct Succession {
    let shelf: Shelf

    private var model: ChecklistsModel { shelf.model }

    func follow(arrivalOf item: ChecklistItem) throws {
        guard !item.isChecked, item.recurrence != nil else { return }
        let namesakes = try model.items(named: item.name, in: item.listID)
        guard let ended = namesakes.last(where: { Self.follows(item, $0) }) else { return }
        try hand(ended, overTo: item)
    }

    func follow(endOf item: ChecklistItem) throws {
        let namesakes = try model.items(named: item.name, in: item.listID)
        guard let next = namesakes.last(where: { Self.follows($0, item) }) else { return }
        try hand(item, overTo: next)
    }

    private static func follows(_ open: ChecklistItem, _ ended: ChecklistItem) -> Bool {
        guard ended.isChecked, ended.upload?.endedRepeat != nil, let last = ended.due else { return false }
        return !open.isChecked && open.upload != nil && open.recurrence != nil && open.due ?? last > last
    }

    private func hand(_ ended: ChecklistItem, overTo next: ChecklistItem) throws {
        guard var recurrence = ended.upload?.endedRepeat, let due = next.dueTime, let sent = next.recurrence else {
            return
        }
        // A client that leaves the count as it was would never reach its end.
        recurrence.count = recurrence.count.map { min(sent.count ?? $0, max($0 - 1, 1)) }
        let isSameRepeat = recurrence.pattern.rule(due: due) == sent.pattern.rule(due: due)
        let subitems = next.parentID == nil && ended.parentID == nil ? try model.subitems(of: ended) : []
        try model.edit(ended.id) { $0.upload?.endedRepeat = nil }
        try model.edit(next.id) { item in
            if isSameRepeat { item.recurrence = recurrence }
            if isSameRepeat, recurrence.isFromCompletion { item.due = recurrence.day(after: shelf.store.context.today) }
            if try item.parentID == nil && model.subitems(of: item).isEmpty { item.parentID = ended.parentID }
            if try !model.list(item.listID).isPrivate { item.assigneeID = item.assigneeID ?? ended.assigneeID }
            item.sectionID = ended.sectionID ?? item.sectionID
            item.reminders = item.reminders ?? ended.reminders
            if item.tags.isEmpty { item.tags = ended.tags }
        }
        for subitem in subitems { try model.edit(subitem.id) { ($0.parentID, $0.isChecked) = (next.id, false) } }
    }
}
