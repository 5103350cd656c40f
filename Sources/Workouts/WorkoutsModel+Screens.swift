import Foundation
import Household
import KeepsakeStore

/// What a view reads without `try`. Each result stays up to date, and has its `error` beside its `value`.
@MainActor
extension WorkoutsModel {
    /// Every exercise, in order.
    public func liveExercises() -> LiveQuery<[Exercise]> {
        store.live(placeholder: Exercise.builtIn) { try self.exercises() }
    }

    /// Every routine, the built-in one first.
    public func liveRoutines() -> LiveQuery<[Routine]> { store.live(placeholder: [.builtIn], routines) }

    /// The plan of a routine, or of an exercise done alone. It is nil if there is neither.
    public func livePlan(for id: UUID) -> LiveQuery<WorkoutPlan?> {
        store.live(placeholder: nil) { try self.plan(for: id) }
    }

    /// The latest days that have entries, newest first, each counted by exercise.
    public func liveHistory(days count: Int = 30) -> LiveQuery<[WorkoutDay]> {
        store.live(placeholder: []) { [self] in
            let exercises = try exercises()
            return try days().prefix(max(count, 0)).map {
                try WorkoutDay($0, entries: entries(on: $0), exercises: exercises)
            }
        }
    }

    /// A day's entries, in the order in which they were done.
    public func liveEntries(on day: Day) -> LiveQuery<[WorkoutEntry]> {
        store.live(placeholder: []) { try self.entries(on: day) }
    }

    /// The week that ends with `last`, by default today, and the streaks.
    public func liveReport(through last: Day? = nil) -> LiveQuery<WorkoutReport> {
        store.live(placeholder: .empty) { try self.report(through: last) }
    }

    /// The table of the workout that is under way, or nil.
    public func liveTable() -> LiveQuery<SetTable?> { store.live(placeholder: nil, currentTable) }

    /// A day's workouts, the earliest first.
    public func liveWorkouts(on day: Day) -> LiveQuery<[LoggedWorkout]> {
        store.live(placeholder: []) { try self.workouts(on: day) }
    }

    /// An exercise's days, the oldest first.
    public func liveProgress(of id: Exercise.ID) -> LiveQuery<[ProgressDay]> {
        store.live(placeholder: []) { try self.progress(of: id) }
    }

    /// An entry for a form to bind to.
    public func editor(ofEntry id: WorkoutEntry.ID) throws -> Editor<EntryDraft> {
        try Editor(
            read: { try EntryDraft(self.entry(id)) }, edit: { change in try self.edit(id, isTyping: true, change) })
    }

    /// An exercise for a form to bind to.
    public func editor(ofExercise id: Exercise.ID) throws -> Editor<Exercise> {
        try Editor(
            read: { try self.exercise(id) }, edit: { change in try self.editExercise(id, isTyping: true, change) })
    }
}
