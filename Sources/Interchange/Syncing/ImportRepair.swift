import Checklists
import Expenses
import Foundation
import Household
import KeepsakeStore
import Workouts

/// Makes what two computers have imported from one file count once.
///
/// As a rule they gave it the same ids, and there is nothing to do. This is for what they imported before they synced.
package struct ImportRepair {
    /// Nobody is asked about the ledgers' conflicts, but for those of lines, which this settles.
    package static let lists = [
        AnyList(Ledger.lines.merging(quietly: \.isWhole)), AnyList(LedgerPage.list.mergingQuietly()),
        AnyList(LayoutMemory.list.merging(fieldsOf: \.options).merging(elementsOf: \.labels).mergingQuietly()),
        AnyList(WholeExport.ledger.mergingQuietly()),
    ]

    let store: Store
    let transaction: StoreTransaction

    package init(of store: Store, in transaction: StoreTransaction) {
        self.store = store
        self.transaction = transaction
    }

    /// Call it after the apps' own repair, which joins lists, exercises and accounts of one name.
    package func mend(_ changed: ChangedRecords) throws -> [Message] {
        var notes: [Message] = []
        var count = try dropTwinsOfLines(among: store.newConflicts(among: changed))
        if changed.hasChanges(in: LedgerPage.list.name) {
            let arriving = Set(changed.addedIDs(in: LedgerPage.list))
            let pages = try store.query(LedgerPage.list).all()
            let own = pages.filter { !arriving.contains($0.id) }
            let theirs = pages.filter { arriving.contains($0.id) }
            notes += try joinAccounts(on: own, and: theirs)
            count += try joinPayments(on: own, and: theirs)
        }
        try ExpensesModel(store: store).reconcile(afterSync: changed, in: transaction)
        return count == 0
            ? notes : notes + ["Made one of each of \(count.counting("record")) that two computers had imported."]
    }

    /// A line that names two records: one that equals the other goes. One that differs stays, for the user to see.
    private func dropTwinsOfLines(among conflicts: [SyncConflict]) throws -> Int {
        var keepers: [UUID: UUID] = [:]
        for conflict in conflicts where conflict.list == Ledger.lines.name {
            if let kept = conflict.keptRecord(in: Ledger.lines), let other = conflict.otherRecord(in: Ledger.lines) {
                keepers[other.record] = kept.record
            }
            try store.resolve(conflict, .keep)
        }
        // A line may have been settled the other way on another computer.
        keepers = keepers.filter { twin, kept in twin != kept && keepers[kept] == nil }
        guard !keepers.isEmpty else { return 0 }
        return try ChecklistStorage.dropTwins(keepers, in: transaction)
            + WorkoutStorage.dropTwins(keepers, in: transaction)
    }
}
