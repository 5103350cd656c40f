import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync

extension HouseholdSync {
    /// For the demo: syncs with a second store through a folder, and has both edit one item.
    package func addSampleConflict(in folder: URL) throws {
        let item = try household.checklists.add("Book the campsite")
        _ = try create(at: .folder(folder.appending(path: "vault")), name: "Kitchen")
        let other = try HouseholdModel(at: folder.appending(path: "laptop.sqlite"), context: household.store.context)
        _ = try HouseholdSync(other).join(invitation(), name: "Laptop", isPreview: false)
        try other.checklists.edit(item.id) { $0.note = "The one by the lake, for three nights" }
        try household.checklists.edit(item.id) { $0.note = "Ask whether dogs are allowed" }
        _ = try HouseholdSync(other).run()
        _ = try run()
    }
}
