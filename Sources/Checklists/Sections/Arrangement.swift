import Foundation
import Household
import KeepsakeStore

/// The order of a list that has sections, or is not sorted by hand. Items without a section come last.
struct Arrangement {
    private static let cursorMark = "arranged"

    private let order: Checklist.Order
    private let sectionRanks: [UUID?: Int]

    /// Nil if the list's order is the store's own.
    init?(of list: Checklist, sections: [ChecklistSection]) {
        guard !sections.isEmpty || list.order == .due || list.order == .priority else { return nil }
        order = list.order
        sectionRanks = Dictionary(uniqueKeysWithValues: zip(sections.map(\.id), 0...))
    }

    /// Each item followed by its sub-items. One whose parent is not among them stands by itself.
    func outline(of items: [ChecklistItem]) -> [ChecklistItem] {
        let parents = Set(items.filter { $0.parentID == nil }.map(\.id))
        var subitems: [UUID: [ChecklistItem]] = [:]
        var tops: [ChecklistItem] = []
        for var item in items {
            if let parent = item.parentID, parents.contains(parent) {
                subitems[parent, default: []].append(item)
            } else {
                item.parentID = nil
                tops.append(item)
            }
        }
        return sorted(tops).flatMap { [$0] + sorted(subitems[$0.id] ?? []) }
    }

    /// A page goes on after the last item of the one before, or where that stood if it has gone.
    static func page(
        of outline: [ChecklistItem], after cursor: PageCursor?, limit: Int
    ) throws -> RecordPage<ChecklistItem> {
        var start = 0
        if let cursor {
            let parts = String(decoding: [UInt8](hexadecimal: cursor.description) ?? [], as: UTF8.self).words
            guard parts.count == 3, parts[0] == cursorMark, let offset = Int(parts[2]), offset >= 0 else {
                throw StoreError.noPage
            }
            let last = UUID(uuidString: parts[1])
            start = outline.firstIndex { $0.id == last }.map { $0 + 1 } ?? offset
        }
        let records = outline.dropFirst(start).prefix(max(limit, 1))
        guard let last = records.last, records.endIndex < outline.count else {
            return RecordPage(records: Array(records), next: nil)
        }
        let next = "\(cursorMark) \(last.id) \(records.endIndex - 1)"
        return RecordPage(records: Array(records), next: PageCursor(Array(next.utf8).hexadecimal))
    }

    private func sorted(_ items: [ChecklistItem]) -> [ChecklistItem] {
        let keys = items.enumerated().map { offset, item in
            (sectionRanks[item.sectionID] ?? .max, rank(of: item), offset)
        }
        return keys.sorted(by: <).map { _, _, offset in items[offset] }
    }

    private func rank(of item: ChecklistItem) -> Int {
        switch order {
        case .due: item.due.map { $0.number * 2000 + (item.time?.minutes ?? -1) } ?? .max
        case .priority: [.high, .medium, .low].firstIndex(of: item.priority) ?? .max
        default: 0
        }
    }
}
