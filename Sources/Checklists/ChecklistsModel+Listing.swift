import Foundation
import Household
import KeepsakeStore

extension ChecklistsModel {
    package func listing(of item: ChecklistItem) throws -> ItemListing {
        try ItemListing(
            item: item, list: list(item.listID), section: section(of: item),
            assignee: item.assigneeID.flatMap { try store.roster()[$0] })
    }

    /// A page of one list's items, or of every list's, list after list.
    ///
    /// - Parameters:
    ///   - assignee: Only the items of the person with this name, or those of nobody.
    ///   - cursor: The `next` of the page before: a list's id, and the place in that list.
    package func listings(
        in only: Checklist?, includingDone: Bool, assignee: String? = nil, tag: String? = nil, after cursor: String?,
        limit: Int
    ) throws -> (items: [ItemListing], next: String?) {
        let roster = try store.roster()
        let wanted = try assignee.map { try roster.person(orNobody: $0)?.id }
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
            var query = items(in: list.id, includingDone: includingDone)
            if let wanted { query = query.where(\.assigneeID, is: wanted) }
            if let tag { query = query.where { $0.has(tag: tag) } }
            guard found.count < limit else {
                if try query.first() != nil { return (found, list.id.uuidString) }
                continue
            }
            let room = limit - found.count
            let page =
                try wanted == nil && tag == nil
                ? outline(of: list.id, includingDone: includingDone, after: place.take(), limit: room)
                : query.page(after: place.take(), limit: room)
            let sections = try sections(in: list.id)
            found += page.records.map { item in
                let section = sections.first { $0.id == item.sectionID }
                return ItemListing(item: item, list: list, section: section, assignee: roster[item.assigneeID])
            }
            if let next = page.next { return (found, "\(list.id.uuidString).\(next)") }
        }
        return (found, nil)
    }

    /// A page of the items of every later day.
    package func upcomingListings(
        forEveryone: Bool, after cursor: String?, limit: Int
    ) throws -> (items: [ItemListing], next: String?) {
        let page = try upcoming(forEveryone: forEveryone).page(after: cursor.map(PageCursor.init(typed:)), limit: limit)
        return (try page.records.map(listing(of:)), page.next?.description)
    }
}
