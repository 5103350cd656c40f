import Foundation
import KeepsakeStore

/// Where a page of a list starts, which may be among an item's sub-items.
struct OutlinePlace {
    private static let mark: Substring = "subitems"

    /// Where the items that stand by themselves go on. Nil at the start, and after the last.
    var afterItem: PageCursor?
    /// The item whose sub-items come before those.
    var parent: ChecklistItem.ID?
    var afterSubitem: PageCursor?

    init(_ cursor: PageCursor?) {
        let bytes = cursor.flatMap { [UInt8](hexadecimal: $0.description) } ?? []
        let parts = String(decoding: bytes, as: UTF8.self).split(separator: " ", omittingEmptySubsequences: false)
        guard parts.count == 4, parts[0] == Self.mark, let parent = UUID(uuidString: String(parts[1])) else {
            afterItem = cursor
            return
        }
        self.parent = parent
        afterSubitem = PageCursor(String(parts[2]))
        afterItem = PageCursor(String(parts[3]))
    }

    /// Between two items it is the cursor of the list's own query.
    var cursor: PageCursor? {
        guard let parent else { return afterItem }
        let text = "\(Self.mark) \(parent) \(afterSubitem?.description ?? "") \(afterItem?.description ?? "")"
        return PageCursor(Array(text.utf8).hexadecimal)
    }
}
