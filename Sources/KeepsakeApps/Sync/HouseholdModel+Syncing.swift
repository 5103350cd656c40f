import Foundation
import Household
import KeepsakeStore
import Workouts

/// What sync needs of the apps.
extension HouseholdModel {
    package static var syncedLists: [AnyList] { lists.map(\.definition) + [AnyList(RingingPlace.list)] }

    /// The repair of an import, for what other computers have sent. Returns what it has changed.
    package func mend(afterSync changed: ChangedRecords, in transaction: StoreTransaction) throws -> [Message] {
        var repairs: [Message] = []
        for conflict in changed.hasChanges(in: Store.conflictListName) ? try store.whole.conflicts() : [] {
            try refuseAnotherFounder(in: conflict)
            guard try store.isSharedByMerge(conflict) else { continue }
            try store.whole.resolve(conflict, .useOther)
            repairs.append("Kept a record private that another computer had in a shared place.")
        }
        let arrival = Arrival(in: Self.lists)
        try mend(changed.violations, in: transaction, arrival: arrival)
        return repairs + arrival.repairs
    }

    /// Drops the conflicts that were only about which of two containers a record is in, if a repair has made them one.
    package func dropMootConflicts(among changed: ChangedRecords) throws {
        guard changed.hasChanges(in: Store.conflictListName) else { return }
        for conflict in try store.whole.conflicts() where !conflict.isDeletion {
            guard conflict.parts.contains(where: { $0.name.hasSuffix("ID") }), try conflict.parts.allSatisfy(isMoot)
            else {
                continue
            }
            try store.whole.resolve(conflict, .keep)
        }
    }

    /// Every store's first person has one id. To join two of them would show each the other's private records.
    private func refuseAnotherFounder(in conflict: SyncConflict) throws {
        guard conflict.recordID == Person.founderID.uuidString, conflict.fields == ["name"],
            let kept = conflict.kept?.stringValue, let other = conflict.other?.stringValue,
            !kept.isSameName(as: other), try store.whole.wasAddedApart(recordOf: conflict)
        else { return }
        throw Refusal(
            .conflict,
            """
            Nothing was merged: two computers have different first people, \(kept.quoted) and \(other.quoted), who \
            would become one. If they are one, give them one name. If not, export one of these stores as JSON, join \
            with a new store in its place, add its person there, and import the export as that person.
            """)
    }

    private func isMoot(_ part: SyncConflict.Part) throws -> Bool {
        guard part.kept != part.other else { return true }
        guard part.name.hasSuffix("ID"), let id = part.other?.stringValue.flatMap(UUID.init(uuidString:)) else {
            return false
        }
        let isBuiltIn = Exercise.builtIn.contains { $0.id == id }
        return try !isBuiltIn
            && !Self.lists.contains { try store.whole.body(of: RecordName(list: $0.definition.name, id: id)) != nil }
    }
}
