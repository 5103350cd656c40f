import Foundation
import Household
import Workouts

/// Finds a file's sets in the stored workouts that began at the same time.
///
/// The ledger knows a set by its day and its figures as they are written. So it cannot tell the equal sets of a day's
/// two workouts apart, and knows no set again that comes in another unit, nor a run in another kind of file.
struct StoredTwins {
    private let model: WorkoutsModel
    private var workouts: [Day: [LoggedWorkout]] = [:]
    private var exerciseIDs: [String: Exercise.ID?] = [:]
    private var claimed: Set<WorkoutEntry.ID> = []

    init(_ request: ImportRequest) { model = WorkoutsModel(store: request.store, context: request.context) }

    /// The stored set with the same exercise and figures. Each is given once.
    mutating func twin(ofSet set: ImportedEntry) throws -> WorkoutEntry.ID? {
        let stored = try sets(near: set, minutes: 0)
        guard !stored.isEmpty else { return nil }
        let exercise = try exerciseIDs[set.exercise] ?? model.findExercise(named: set.exercise)?.id
        exerciseIDs[set.exercise] = exercise
        let new = set.entry
        return claim(among: stored) { old in
            old.exerciseID == exercise && old.reps == new.reps && old.seconds == new.seconds
                && Self.isNear(old.kilograms, new.kilograms, share: 0.002)
                && Self.isNear(old.meters, new.meters, share: 0.01)
        }
    }

    /// The same for a recorded run, whose start and length differ a little from file to file.
    mutating func twin(ofRun run: ImportedEntry) throws -> WorkoutEntry.ID? {
        claim(among: try sets(near: run, minutes: 2)) { old in
            old.meters != nil && Self.isNear(old.meters, run.entry.meters, share: 0.1)
        }
    }

    private mutating func sets(near set: ImportedEntry, minutes: Int) throws -> [WorkoutEntry] {
        guard let start = set.workout?.start else { return [] }
        let ofDay = try workouts[set.entry.day] ?? model.workouts(on: set.entry.day)
        workouts[set.entry.day] = ofDay
        let starts = (start.minutes - minutes)...(start.minutes + minutes)
        return ofDay.filter { $0.workout.start.map { starts.contains($0.minutes) } == true }.flatMap(\.sets)
    }

    private mutating func claim(among sets: [WorkoutEntry], where isTwin: (WorkoutEntry) -> Bool) -> WorkoutEntry.ID? {
        guard let twin = sets.first(where: { !claimed.contains($0.id) && isTwin($0) }) else { return nil }
        claimed.insert(twin.id)
        return twin.id
    }

    private static func isNear(_ one: Double?, _ other: Double?, share: Double) -> Bool {
        guard let one, let other else { return one == other }
        return abs(one - other) <= abs(one) * share
    }
}
