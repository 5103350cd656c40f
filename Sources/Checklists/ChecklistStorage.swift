import Foundation
import KeepsakeStore

/// How checklists lie in the store. The names are part of the stored format.
package enum ChecklistStorage {
    package static let lists = ListDefinition("checklists", defaults: Checklist()).searchable { [$0.name] }
    package static let items = ListDefinition("checklist-items", defaults: ChecklistItem())
        .indexed(by: byList).indexed(by: byState).searchable { [$0.name] }

    static let byList = RecordIndex<ChecklistItem, UUID>("list") { $0.listID }
    static let byState = RecordIndex<ChecklistItem, SortKey>("state") { SortKey($0.listID, $0.isChecked) }
}
