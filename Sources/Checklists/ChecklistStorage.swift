import Foundation
import Household
import KeepsakeStore

/// How checklists lie in the store. The names are part of the stored format.
package enum ChecklistStorage {
    package static let lists = ListDefinition("checklists", defaults: Checklist()).searchable { [$0.name] }
    package static let items = ListDefinition("checklist-items", defaults: ChecklistItem())
        .indexed(by: byList).indexed(by: byState).indexed(by: byParent).indexed(by: byDue).searchable {
            [$0.name, $0.note] + $0.tags
        }

    static let byParent = RecordIndex<ChecklistItem, UUID>("parent") { $0.parentID == nil ? nil : $0.listID }.sorted {
        $0.parentID
    }
    static let byDue = RecordIndex<ChecklistItem, Bool>("due") { $0.due == nil || $0.isChecked ? nil : true }.sorted {
        SortKey($0.due?.number, $0.time?.minutes)
    }
    static let byList = RecordIndex<ChecklistItem, UUID>("list") { $0.listID }
    static let byState = RecordIndex<ChecklistItem, SortKey>("state") { SortKey($0.listID, $0.isChecked) }
}
