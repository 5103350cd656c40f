import Foundation
import Household
import KeepsakeStore

/// Sub-items. An item whose parent is gone or hidden stands by itself, so none is ever out of reach.
extension ChecklistsModel {
    /// An item's sub-items, in order.
    public func subitems(of item: ChecklistItem) throws -> [ChecklistItem] {
        try subitems(of: item.id, in: item.listID).all().filter(item.canHold)
    }

    /// A page of a list as it is shown, with each item followed by its sub-items.
    ///
    /// It has up to `limit` records in all, so an item's sub-items may continue on the next page.
    ///
    /// - Complexity: O(`limit`), but O(the list) if that has sections or is not sorted by hand.
    public func outline(
        of list: Checklist.ID, includingDone: Bool = true, after cursor: PageCursor? = nil, limit: Int = 100
    ) throws -> RecordPage<ChecklistItem> {
        if let all = try arrangedOutline(of: list, includingDone: includingDone) {
            return try Arrangement.page(of: all, after: cursor, limit: limit)
        }
        let start = OutlinePlace(cursor)
        let subitemCount = try store.query(
            ChecklistStorage.items, where: ChecklistStorage.byParent, is: list, inside: list
        ).count()
        guard subitemCount > 0 || start.parent != nil else {
            return try items(in: list, includingDone: includingDone).page(after: cursor, limit: limit)
        }
        var records: [ChecklistItem] = []
        var next: OutlinePlace? = start
        while let place = next {
            let room = max(limit, 1) - records.count
            let run = try run(at: place, in: list, includingDone: includingDone, limit: room)
            // A full page still reads one record, to see whether another page follows.
            if room == 0, !run.records.isEmpty { break }
            records += run.records
            next = run.next
        }
        return RecordPage(records: records, next: next?.cursor)
    }

    /// Gives an item another place in its list, with its sub-items. A sub-item joins the item that it lands under.
    ///
    /// It joins its neighbour's section. The neighbour may also be a section, which stands for its heading.
    @discardableResult
    public func move(_ id: ChecklistItem.ID, to place: Placement<ChecklistItem.ID>) throws -> ChecklistItem {
        try store.transaction("Moved \(try item(id).name.quoted)") { transaction in
            var item = try item(id)
            var place = place
            if let heading = try place.neighbour.flatMap({ try store.record($0, in: ChecklistStorage.sections) }) {
                return try move(item, beside: heading, isAfter: place.offset(among: [heading.id]) == 1)
            }
            if let neighbour = try place.neighbour.map(self.item), neighbour.id != id {
                guard neighbour.listID == item.listID else {
                    throw Refusal(
                        .invalid, "\(neighbour.name.quoted) is in another list. Choose an item of the same list.")
                }
                let isAfter = place.offset(among: [neighbour.id]) == 1
                if item.parentID != nil {
                    let landsUnderNeighbour = isAfter && neighbour.parentID == nil
                    let parent = landsUnderNeighbour ? neighbour.id : Self.parent(of: neighbour, in: store)?.id
                    item = try transaction.update(id, in: ChecklistStorage.items) { $0.parentID = parent }
                    if parent == neighbour.id { place = .first }
                } else if let parent = Self.parent(of: neighbour, in: store) {
                    let target = parent.id == id ? try topNeighbour(of: item, isBelow: true)?.id ?? id : parent.id
                    place = isAfter ? .after(target) : .before(target)
                }
                let section = (Self.parent(of: neighbour, in: store) ?? neighbour).sectionID
                if item.parentID == nil, item.sectionID != section { item = try edit(id) { $0.sectionID = section } }
            }
            try transaction.move(id, in: ChecklistStorage.items, to: place)
            return item
        }
    }

    /// Makes an item a part of the one above it, or lets it stand by itself again.
    @discardableResult
    public func setIndented(_ id: ChecklistItem.ID, to isIndented: Bool) throws -> ChecklistItem {
        try store.transaction { transaction in
            let old = try item(id)
            guard isIndented != (old.parentID != nil) else { return old }
            let above = isIndented ? try topNeighbour(of: old, isBelow: false) : Self.parent(of: old, in: store)
            guard above != nil || !isIndented else {
                throw Refusal(.invalid, "The first item has none above it to be a part of.")
            }
            if let above {
                try transaction.move(id, in: ChecklistStorage.items, to: isIndented ? .last : .after(above.id))
            }
            return try edit(id) { $0.parentID = isIndented ? above?.id : nil }
        }
    }

    /// Refuses a parent that would make a second level.
    func checkParent(of item: ChecklistItem) throws {
        guard let parent = try item.parentID.map(self.item) else { return }
        guard parent.canHold(item), try subitems(of: item.id, in: item.listID).count() == 0 else {
            throw Refusal(
                .invalid,
                """
                There is one level of sub-items, within one list, so \(item.name.quoted) cannot go under \
                \(parent.name.quoted).
                """
            )
        }
    }

    /// Below a heading it comes first in that section, and above it last in the one that shows before.
    private func move(_ item: ChecklistItem, beside heading: ChecklistSection, isAfter: Bool) throws -> ChecklistItem {
        let hidesDone = try list(item.listID).hidesDone
        let shown = Set(try items(in: item.listID, includingDone: !hidesDone).all().map(\.sectionID))
        let earlier = try sections(in: heading.listID).prefix { $0 != heading }.last { shown.contains($0.id) }
        let section = isAfter ? heading : earlier ?? heading
        return try store.transaction { transaction in
            try transaction.move(item.id, in: ChecklistStorage.items, to: section == heading ? .first : .last)
            return try edit(item.id) { $0.sectionID = section.id }
        }
    }

    /// Nil if the list's order is the store's own.
    private func arrangedOutline(of id: Checklist.ID, includingDone: Bool) throws -> [ChecklistItem]? {
        guard let list = try store.record(id, in: ChecklistStorage.lists) else { return nil }
        let arrangement = try Arrangement(of: list, sections: sections(in: id))
        return try arrangement?.outline(of: items(in: id, includingDone: includingDone).all())
    }

    private func subitems(of parent: ChecklistItem.ID, in list: Checklist.ID) -> RecordQuery<ChecklistItem> {
        store.query(
            ChecklistStorage.items, where: ChecklistStorage.byParent, is: list, from: parent, through: parent,
            inside: list)
    }

    /// What stands at a place, which is some sub-items or one item, and the place after that. Nil is the list's end.
    private func run(
        at place: OutlinePlace, in list: Checklist.ID, includingDone: Bool, limit: Int
    ) throws -> (records: [ChecklistItem], next: OutlinePlace?) {
        if let parent = place.parent {
            let shown = subitems(of: parent, in: list).where { includingDone || !$0.isChecked }
            let page = try shown.page(after: place.afterSubitem, limit: limit)
            guard page.next != nil else { return (page.records, place.afterItem.map(OutlinePlace.init)) }
            var next = place
            next.afterSubitem = page.next
            return (page.records, next)
        }
        let tops = items(in: list, includingDone: includingDone).where { [store] item in
            guard let parent = Self.parent(of: item, in: store) else { return true }
            return parent.isChecked && !includingDone
        }
        let page = try tops.page(after: place.afterItem, limit: 1)
        guard let item = page.records.first else { return ([], nil) }
        guard item.parentID == nil else { return ([withoutParent(item)], page.next.map(OutlinePlace.init)) }
        var next = OutlinePlace(page.next)
        next.parent = item.id
        return ([item], next)
    }

    static func parent(of item: ChecklistItem, in store: ScopedStore) -> ChecklistItem? {
        // One that cannot be read is reported by the store, and counts as gone here.
        guard let id = item.parentID, let parent = try? store.record(id, in: ChecklistStorage.items) else { return nil }
        return parent.canHold(item) ? parent : nil
    }

    private func withoutParent(_ item: ChecklistItem) -> ChecklistItem {
        var item = item
        item.parentID = nil
        return item
    }

    /// - Complexity: O(the item's place in its list).
    private func topNeighbour(of item: ChecklistItem, isBelow: Bool) throws -> ChecklistItem? {
        let includesDone = try !list(item.listID).hidesDone || item.isChecked
        if let tops = try arrangedOutline(of: item.listID, includingDone: includesDone)?.filter({ $0.parentID == nil })
        {
            return (isBelow ? tops : tops.reversed()).drop { $0.id != item.id }.dropFirst().first
        }
        let query = items(in: item.listID, includingDone: includesDone)
        let line = (isBelow ? query : query.reversed()).where { $0.parentID == nil || $0.id == item.id }
        guard let place = try line.cursor(after: item.id) else { return nil }
        return try line.page(after: place, limit: 1).records.first
    }
}
