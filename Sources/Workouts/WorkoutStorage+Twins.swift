import Foundation
import Household
import KeepsakeStore

extension WorkoutStorage {
    /// Deletes the sets that equal those which stand for them, and returns their count.
    package static func dropTwins(_ keepers: [UUID: UUID], in transaction: StoreTransaction) throws -> Int {
        let equal = keepers.sorted { $0.key < $1.key }.filter { twinID, keptID in
            guard var twin = try? transaction.record(twinID, in: entries) else { return false }
            twin.id = keptID
            return twin == (try? transaction.record(keptID, in: entries))
        }
        for (twinID, _) in equal { try transaction.remove(twinID, from: entries) }
        return equal.count
    }
}
