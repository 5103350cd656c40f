import Foundation
import Household
import KeepsakeStore

/// Each index keeps one person's records together, so that reading them passes over nobody else's.
extension WorkoutStorage {
    static let byName = RecordIndex<Exercise, String>("name") { $0.name.nameKey }
    static let byOtherName = ListIndex<Exercise, String, NoKey, Int>("other name") { exercise in
        exercise.otherNames.map { IndexEntry(group: $0.nameKey) }
    }

    /// A group's day is its sum divided by its count.
    static let byDay = ListIndex<WorkoutEntry, String, NoKey, Int64>("day", version: 2) { entry in
        [IndexEntry(group: group(of: entry.day, by: entry.personID), amount: Int64(entry.day.number))]
    }
    static let byExercise = RecordIndex<WorkoutEntry, UUID>("exercise", version: 2) { $0.exerciseID }
        .sorted { SortKey($0.personID, $0.day.number) }
    /// These three leave warm-ups out.
    static let byEffort = RecordIndex<WorkoutEntry, UUID>("effort", version: 3) { $0.counted?.exerciseID }
        .sorted { SortKey($0.personID, $0.kilograms ?? 0, $0.reps, $0.meters, $0.seconds, -$0.day.number) }
    static let byReps = RecordIndex<WorkoutEntry, UUID>("reps") { $0.reps == nil ? nil : $0.counted?.exerciseID }
        .sorted { SortKey($0.personID, $0.reps, $0.kilograms ?? 0, -$0.day.number) }
    static let distances = RecordIndex<WorkoutEntry, String>("distance") { entry in
        entry.counted?.meters == nil ? nil : WorkoutEntry.groupPrefix(of: entry.personID)
    }.sorted { $0.day.number }

    static let finished = RecordIndex<Workout, String>("finished") { workout in
        workout.isOpen ? nil : Workout.groupPrefix(of: workout.personID)
    }.sorted { SortKey($0.day.number, $0.start?.minutes) }
    static let open = RecordIndex<Workout, String>("open") { $0.isOpen ? Workout.groupPrefix(of: $0.personID) : nil }
    static let byRoutine = RecordIndex<Workout, UUID>("routine", group: \.routineID)
        .sorted { SortKey($0.personID, $0.day.number, $0.start?.minutes) }

    /// All days have as many digits, so that they sort as numbers do.
    static func group(of day: Day, by person: Person.ID?) -> String {
        WorkoutEntry.groupPrefix(of: person) + String(2_000_000 + day.number)
    }
}

extension WorkoutEntry {
    /// Nil for a warm-up, which counts toward no best, chart or total.
    var counted: WorkoutEntry? { setType == .warmup ? nil : self }
}
