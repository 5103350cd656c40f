import Foundation
import Household
import KeepsakeStore

extension ChecklistStorage {
    /// Deletes the items that equal those which stand for them, and returns their count. Their sub-items move over.
    package static func dropTwins(_ keepers: [UUID: UUID], in transaction: StoreTransaction) throws -> Int {
        var count = 0
        for (twinID, keptID) in keepers.sorted(by: { $0.key < $1.key }) {
            guard var twin = try? transaction.record(twinID, in: items),
                let kept = try? transaction.record(keptID, in: items)
            else { continue }
            twin.id = keptID
            let parents = [twin.parentID, kept.parentID].map { parent in parent.map { keepers[$0] ?? $0 } }
            twin.parentID = kept.parentID
            guard twin == kept, parents[0] == parents[1] else { continue }
            for subitem in try transaction.query(items).where(\.parentID, is: twinID).ids() {
                try transaction.update(subitem, in: items) { $0.parentID = keptID }
            }
            try transaction.remove(twinID, from: items)
            count += 1
        }
        return count
    }
}
