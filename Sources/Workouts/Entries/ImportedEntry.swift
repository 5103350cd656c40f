import Foundation
import Household
import KeepsakeStore

/// An entry that a file holds, checked against the app's rules.
package struct ImportedEntry: Sendable {
    package let exercise: String
    package private(set) var entry: WorkoutEntry
    /// What the file says that the exercise works.
    package var muscle: Muscle?
    package var workout: ImportedWorkout?
    /// Whether the first release read this row without its weight.
    package var wasWeightDropped = false
    /// The row's own note, which is all that the first release kept.
    private let ownNote: String

    /// A figure of zero means that it does not apply.
    package init(
        _ exercise: String, on day: Day, reps: Int? = nil, kilograms: Double? = nil, seconds: Int? = nil,
        meters: Double? = nil, note: String = ""
    ) throws {
        guard abs(kilograms ?? 0) <= WeightUnit.limit, (0...WeightUnit.distanceLimit).contains(meters ?? 0) else {
            throw Refusal(.invalid, "Its weight or distance cannot be right.")
        }
        self.exercise = try exercise.asName(limit: WorkoutsModel.nameLimit)
        entry = WorkoutEntry(
            id: .unset, day: day, reps: reps, kilograms: kilograms == 0 ? nil : kilograms,
            seconds: seconds == 0 ? nil : seconds,
            meters: meters == 0 ? nil : meters, note: try note.asNote())
        ownNote = entry.note
    }

    /// Adds a note that the file has in a row of its own.
    package mutating func addNote(_ note: String) throws {
        entry.note = try ([note, ownNote].sentence(separator: "\n") ?? "").asNote()
    }

    package mutating func mark(as type: SetType, effort: Double?, superset: Int?) {
        entry.setType = type
        entry.effort = effort
        entry.superset = superset
    }

    package func add(
        id: UUID, of exercise: Exercise.ID, for store: ScopedStore, in transaction: StoreTransaction
    ) throws {
        var entry = entry
        entry.id = id
        entry.exerciseID = exercise
        entry.personID = store.ownMark
        entry.workoutID = try workout?.add(for: store, in: transaction)
        try transaction.insert(entry, into: WorkoutStorage.entries)
    }

    /// Gives the entry that an earlier import made what it lacks of this one. Nothing that it has is replaced.
    ///
    /// - Parameter transaction: Nil to write nothing.
    /// - Returns: Whether it lacked anything.
    package func complete(_ id: UUID, for store: ScopedStore, in transaction: StoreTransaction?) throws -> Bool {
        guard let old = try? store.record(id, in: WorkoutStorage.entries) else { return false }
        var new = old
        if old.setType == .normal { new.setType = entry.setType }
        if old.note == ownNote { new.note = entry.note }
        new.effort = old.effort ?? entry.effort
        if wasWeightDropped, old.kilograms == nil { new.kilograms = entry.kilograms }
        let lacksWorkout = workout != nil && old.workoutID == nil && old.day == entry.day
        guard let transaction, lacksWorkout || new != old else { return lacksWorkout || new != old }
        if lacksWorkout {
            new.workoutID = try workout?.add(for: store, in: transaction)
            new.superset = entry.superset
            let model = WorkoutsModel(store)
            try model.importExercise(model.name(ofExercise: old.exerciseID), muscle: muscle, in: transaction)
        }
        try transaction.update(id, in: WorkoutStorage.entries) { $0 = new }
        return true
    }
}
