import Foundation
import Household
import KeepsakeStore

extension HouseholdModel {
    /// Those of the records that the asker sees, the oldest first.
    package func conflicts(limit: Int = .max) throws -> [ConflictListing] {
        try store.conflicts().prefix(limit).map { try ConflictListing($0, in: store) }
    }

    /// Settles all of those for what is kept, as one step. Returns their count.
    package func keepAllConflicts() throws -> Int {
        try store.transaction { transaction in
            let all = try store.conflicts()
            transaction.title = "Settled \(all.count.counting("conflict"))"
            for conflict in all { try store.whole.resolve(conflict, .keep) }
            return all.count
        }
    }

    /// Settles the conflict whose id starts with `prefix`, as a step that can be undone.
    @discardableResult
    package func settleConflict(_ prefix: String, _ resolution: SyncConflict.Resolution) throws -> ConflictListing {
        do {
            return try store.transaction("Settled a conflict") { _ in
                let all = try store.conflicts()
                let matching = all.map(\.id).filter { $0.uuidString.hasPrefix(prefix.uppercased()) }
                let id = try matching.only(startingWith: prefix, noun: "conflict", list: Store.conflictListName)
                let conflict = try all.first { $0.id == id }.found("conflict")
                let listing = try ConflictListing(conflict, in: store)
                try store.whole.resolve(conflict, resolution)
                // The server's own transaction would check the rules only after this has returned.
                try store.whole.checkRulesNow()
                return listing
            }
        } catch let error as StoreError {
            guard let violation = error.violation,
                let list = Self.lists.first(where: { $0.definition.name == violation.list })
            else { throw error }
            throw Refusal(
                .conflict, "That would leave \(list.fault(of: violation)). Change that first, or keep what is there.")
        }
    }
}
