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
        for conflict in try store.whole.newConflicts(among: changed) {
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
        for conflict in try store.whole.newConflicts(among: changed) where !conflict.isDeletion {
            guard conflict.parts.contains(where: { $0.name.hasSuffix("ID") }), try conflict.parts.allSatisfy(isMoot)
            else {
                continue
            }
            try store.whole.resolve(conflict, .keep)
        }
    }

    /// Whether it has private records or workouts, but no people. In a household they would be its first person's.
    package func hasNamelessOwnRecords() throws -> Bool {
        try !store.hasPeople() && Self.lists.contains { try $0.hasRecords(of: Person.founderID, in: store.whole) }
    }

    /// Throws if the household that such a store is joining has several people, of whom any may be meant.
    package func refuseToGuessWhose() throws {
        let roster = try store.roster()
        guard roster.hasSeveral else { return }
        let name = roster[Person.founderID]?.name ?? roster.all[0].name
        throw Refusal(
            .conflict,
            """
            Nothing was merged: this store's workouts and private lists and cards would become those of \(name.quoted). \
            If that is right, first add a person of that name here. If not, export this store as JSON, join with a new \
            store in its place, and import the export there as the right person.
            """)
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
