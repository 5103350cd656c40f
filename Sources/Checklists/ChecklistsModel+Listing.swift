import Foundation
import Household
import KeepsakeStore

/// An item as the command line and the API give it. Scripts rely on these fields.
package struct ItemListing: Encodable, Sendable {
    package let id: UUID
    package let list: String
    package let listID: UUID
    package let name: String
    package let isChecked: Bool
    /// The day, with `THH:MM` after it if there is a time.
    package let due: String?
    package let parentID: UUID?
    let `repeat`: String?
    let priority: ChecklistItem.Priority?
    let tags: [String]
    let note: String
    /// All but its name and note, in words.
    package let details: String?

    package func isOverdue(on today: Day) -> Bool {
        ChecklistItem(id: id, isChecked: isChecked, due: due.flatMap { Day(String($0.prefix(10))) }).isOverdue(
            on: today)
    }

    init(_ item: ChecklistItem, in list: Checklist) {
        id = item.id
        name = item.name
        isChecked = item.isChecked
        due = [item.due?.description, item.time?.rawValue].sentence(separator: "T")
        self.list = list.name
        listID = list.id
        parentID = item.parentID
        details = item.details
        self.repeat = item.recurrence?.description
        priority = item.priority
        tags = item.tags
        note = item.note
    }
}

extension ChecklistItem {
    /// "due 2027-03-05 17:00, every week, #home", or nil if it has none of these.
    package var details: String? {
        let moment = [due?.description, time?.rawValue].sentence(separator: " ").map { "due \($0)" }
        return ([moment, recurrence?.description, priority.map { "\($0.rawValue) priority" }] + tags.map { "#" + $0 })
            .sentence(separator: ", ")
    }
}

/// A list as the command line and the API give it. Scripts rely on these fields.
package struct ListListing: Encodable, Sendable {
    let id: UUID
    let name: String
    let icon: Checklist.Icon
    let hidesDone: Bool
    let remaining: Int
    let total: Int

    package init(_ summary: ChecklistSummary) {
        id = summary.id
        name = summary.list.name
        icon = summary.list.icon
        hidesDone = summary.list.hidesDone
        remaining = summary.remaining
        total = summary.total
    }
}

extension ChecklistsModel {
    package func listing(of item: ChecklistItem) throws -> ItemListing { ItemListing(item, in: try list(item.listID)) }

    /// A page of one list's items, or of every list's, list after list.
    ///
    /// - Parameter cursor: The `next` of the page before: a list's id, and the place in that list.
    package func listings(
        in only: Checklist?, includingDone: Bool, after cursor: String?, limit: Int
    ) throws -> (items: [ItemListing], next: String?) {
        var lists = try only.map { [$0] } ?? allLists()
        var place: PageCursor?
        if let cursor {
            let parts = cursor.split(separator: ".").map(String.init)
            place = parts.count == 2 ? PageCursor(parts[1]) : nil
            guard let start = lists.firstIndex(where: { $0.id.uuidString == parts.first }),
                parts.count == 1 || place != nil
            else { throw Refusal(.invalid, "That page is not there, or its list is gone. Start from the first page.") }
            lists.removeFirst(start)
        }
        var found: [ItemListing] = []
        for list in lists {
            let query = items(in: list.id, includingDone: includingDone)
            guard found.count < limit else {
                if try query.count() > 0 { return (found, list.id.uuidString) }
                continue
            }
            let page = try outline(
                of: list.id, includingDone: includingDone, after: place.take(), limit: limit - found.count)
            found += page.records.map { ItemListing($0, in: list) }
            if let next = page.next { return (found, "\(list.id.uuidString).\(next)") }
        }
        return (found, nil)
    }
}
