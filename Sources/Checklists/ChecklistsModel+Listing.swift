import Foundation
import Household
import KeepsakeStore

extension ChecklistsModel {
    package func listing(of item: ChecklistItem) throws -> ItemListing {
        try ItemListing(
            item: item, list: list(item.listID), assignee: item.assigneeID.flatMap { try store.roster()[$0] })
    }

    /// A page of one list's items, or of every list's, list after list.
    ///
    /// - Parameters:
    ///   - assignee: Only the items of the person with this name, or those of nobody.
    ///   - cursor: The `next` of the page before: a list's id, and the place in that list.
    package func listings(
        in only: Checklist?, includingDone: Bool, assignee: String? = nil, after cursor: String?, limit: Int
    ) throws -> (items: [ItemListing], next: String?) {
        guard let assignee else { return try page(of: only, includingDone: includingDone, after: cursor, limit: limit) }
        let wanted = try store.roster().person(orNobody: assignee)?.id
        var found: [ItemListing] = []
        var next = cursor
        repeat {
            let page = try page(of: only, includingDone: includingDone, after: next, limit: limit - found.count)
            found += page.items.filter { $0.item.assigneeID == wanted }
            next = page.next
        } while next != nil && found.count < limit
        return (found, next)
    }

    private func page(
        of only: Checklist?, includingDone: Bool, after cursor: String?, limit: Int
    ) throws -> (items: [ItemListing], next: String?) {
        let roster = try store.roster()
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
            found += page.records.map { ItemListing(item: $0, list: list, assignee: roster[$0.assigneeID]) }
            if let next = page.next { return (found, "\(list.id.uuidString).\(next)") }
        }
        return (found, nil)
    }
}
