import Checklists
import Foundation
import Household
import Interchange

/// Follows the clients that tick a repeat in two files, which may arrive in either order.
///
/// Apple's Reminders moves the item on, and adds a ticked copy. todoman ticks it for good, and adds the next as a new one.
/// The client has done the advancing. What is left to do is what it cannot see.
struct RepeatCopies {
    let shelf: Shelf

    private var model: ChecklistsModel { shelf.model }

    func follow(arrivalOf item: ChecklistItem) throws {
        guard item.due != nil, item.isChecked || item.recurrence != nil else { return }
        let namesakes = try model.items(named: item.name, in: item.listID)
        if item.isChecked {
            let original = namesakes.first { Self.continues($0, after: item, onTheSameDayToo: true) }
            try original.map(reopenSubitems)
        } else if let ended = namesakes.last(where: { $0.upload?.endedRepeat != nil && Self.continues(item, after: $0) }
        ) {
            try hand(ended, overTo: item)
        }
    }

    func follow(endOf item: ChecklistItem) throws {
        let namesakes = try model.items(named: item.name, in: item.listID)
        guard let next = namesakes.last(where: { $0.upload != nil && Self.continues($0, after: item) }) else { return }
        try hand(item, overTo: next)
    }

    func reopenSubitems(of item: ChecklistItem) throws {
        for subitem in try model.subitems(of: item) { try model.setChecked(subitem.id, to: false) }
    }

    private static func continues(
        _ open: ChecklistItem, after done: ChecklistItem, onTheSameDayToo: Bool = false
    ) -> Bool {
        guard done.isChecked, !open.isChecked, open.recurrence != nil, let next = open.due, let last = done.due else {
            return false
        }
        return next > last || onTheSameDayToo && next == last
    }

    private func hand(_ ended: ChecklistItem, overTo next: ChecklistItem) throws {
        guard var recurrence = ended.upload?.endedRepeat, let due = next.dueTime, let sent = next.recurrence else {
            return
        }
        // A client that leaves the count as it was would never reach its end.
        recurrence.count = recurrence.count.map { min(sent.count ?? $0, max($0 - 1, 1)) }
        let isSameRepeat = recurrence.withoutEnd.rule(due: due) == sent.withoutEnd.rule(due: due)
        let subitems = next.parentID == nil && ended.parentID == nil ? try model.subitems(of: ended) : []
        try model.edit(ended.id) { $0.upload?.endedRepeat = nil }
        try model.edit(next.id) { item in
            if isSameRepeat { item.recurrence = recurrence }
            if try item.parentID == nil && model.subitems(of: item).isEmpty { item.parentID = ended.parentID }
            if try !model.list(item.listID).isPrivate { item.assigneeID = item.assigneeID ?? ended.assigneeID }
            item.sectionID = ended.sectionID ?? item.sectionID
            item.reminders = item.reminders ?? ended.reminders
            if item.tags.isEmpty { item.tags = ended.tags }
        }
        for subitem in subitems { try model.edit(subitem.id) { ($0.parentID, $0.isChecked) = (next.id, false) } }
    }
}
