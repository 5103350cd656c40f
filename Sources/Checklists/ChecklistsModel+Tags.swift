import Household
import KeepsakeStore

extension ChecklistsModel {
    /// The tags of the open items of every list, each once and in the order of the alphabet.
    ///
    /// - Complexity: O(the open items that have a tag).
    public func tags() throws -> [String] {
        try taggedItems.all().flatMap(\.tags).distinct(by: \.nameKey).sorted { $0.nameKey < $1.nameKey }
    }

    /// The open items of every list that have a tag, in any letter case.
    public func items(tagged tag: String) -> RecordQuery<ChecklistItem> { taggedItems.where { $0.has(tag: tag) } }

    private var taggedItems: RecordQuery<ChecklistItem> {
        store.query(ChecklistStorage.items, where: ChecklistStorage.byTagged, is: true)
    }
}

extension ChecklistItem {
    /// - Parameter tag: With or without its `#`.
    func has(tag: String) -> Bool {
        let key = String(tag.trimmingPrefix("#")).nameKey
        return tags.contains { $0.nameKey == key }
    }
}
