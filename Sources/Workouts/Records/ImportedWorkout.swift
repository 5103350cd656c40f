import Foundation
import Household
import KeepsakeStore

/// A workout that a file holds, checked against the app's rules. It is stored with its first set.
package struct ImportedWorkout: Sendable {
    private var workout = Workout()
    private let ownID: UUID?

    package var start: TimeOfDay? { workout.start }

    /// - Parameters:
    ///   - key: What tells it from the day's other workouts, in every copy of the file.
    ///   - ownID: The id that the file gives it.
    package init(
        _ name: String, on day: Day, at start: TimeOfDay?, seconds: Int?, note: String, key: String, ownID: UUID? = nil
    ) throws {
        // A long name is no reason to refuse its sets.
        let short = String(name.unicodeScalars.prefix(WorkoutsModel.nameLimit))
        let draft = Workout(name: short, day: day, start: start, seconds: seconds, note: note)
        try Workout.fields.save(draft, to: &workout, replacing: nil)
        workout.id = UUID(digestOf: Data("workout \(day) \(key)".utf8))
        self.ownID = ownID
    }

    /// Its id in the store. Nil if the user has since moved it to another day.
    func add(for store: ScopedStore, in transaction: StoreTransaction) throws -> Workout.ID? {
        let personal = UUID(digestOf: Data("\(workout.id) \(store.personID)".utf8))
        for id in [ownID, personal].compactMap(\.self) {
            guard try transaction.contains(id, in: WorkoutStorage.workouts) else {
                var new = workout
                new.id = id
                new.personID = store.ownMark
                try transaction.insert(new, into: WorkoutStorage.workouts)
                return id
            }
            if (try? store.record(id, in: WorkoutStorage.workouts))?.day == workout.day { return id }
        }
        return nil
    }
}
