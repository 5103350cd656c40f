import Foundation
import Household
import KeepsakeStore

/// An entry that a file holds, checked against the app's rules.
package struct ImportedEntry: Sendable {
    package let exercise: String
    package private(set) var entry: WorkoutEntry

    /// A figure of zero means that it does not apply.
    package init(
        _ exercise: String, on day: Day, reps: Int? = nil, kilograms: Double? = nil, seconds: Int? = nil,
        meters: Double? = nil, note: String = ""
    ) throws {
        guard abs(kilograms ?? 0) <= WeightUnit.limit, (0...1e8).contains(meters ?? 0) else {
            throw Refusal(.invalid, "Its weight or distance cannot be right.")
        }
        self.exercise = try exercise.asName(limit: WorkoutsModel.nameLimit)
        entry = WorkoutEntry(
            id: .unset, day: day, reps: reps, kilograms: kilograms == 0 ? nil : kilograms,
            seconds: seconds == 0 ? nil : seconds,
            meters: meters == 0 ? nil : meters, note: try note.asNote())
    }

    package func add(
        id: UUID, of exercise: Exercise.ID, for store: ScopedStore, in transaction: StoreTransaction
    ) throws {
        var entry = entry
        entry.id = id
        entry.exerciseID = exercise
        entry.personID = store.ownMark
        try transaction.insert(entry, into: WorkoutStorage.entries)
    }
}
