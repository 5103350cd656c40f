import Foundation
import Household

/// A workout that recurs and has no routine. ``WorkoutsModel/createRoutine(from:named:id:)`` makes one of it.
public struct RoutineSuggestion: Hashable, Sendable, Encodable {
    /// The latest of those workouts.
    public let workoutID: Workout.ID
    /// A name for the routine.
    public let name: String
    /// How many of the latest workouts were like it.
    public let count: Int
    /// The names of its exercises.
    public let exercises: [String]
}

extension WorkoutsModel {
    private static let workoutsLookedAt = 40

    /// What recurs among the latest forty workouts, the latest first.
    public func routineSuggestions() throws -> [RoutineSuggestion] {
        let routines = try routines()
        var kinds: [[LoggedWorkout]] = []
        for logged in try latestWorkouts(Self.workoutsLookedAt) where logged.sets.contains(where: { $0.reps != nil }) {
            if let kind = kinds.firstIndex(where: { $0[0].isLike(logged) }) {
                kinds[kind].append(logged)
            } else {
                kinds.append([logged])
            }
        }
        return try kinds.filter { $0.count > 1 && !routines.contains(where: $0[0].isCovered) }.map { kind in
            RoutineSuggestion(
                workoutID: kind[0].id, name: try routineName(for: kind[0]), count: kind.count,
                exercises: kind[0].exercises.map { name(ofExercise: $0.key) })
        }
    }
}

extension LoggedWorkout {
    /// Apps name a workout "Evening Workout" by themselves, so a name alone proves nothing.
    fileprivate func isLike(_ other: LoggedWorkout) -> Bool {
        let share = workout.name.isSameName(as: other.workout.name) ? 0.5 : 0.8
        return overlap(with: other.sets.map(\.exerciseID)) >= share
    }

    fileprivate func isCovered(by routine: Routine) -> Bool {
        let share = routine.name.isSameName(as: workout.name) ? 0.25 : 0.8
        return routine.id == workout.routineID || overlap(with: routine.steps.map(\.exerciseID)) >= share
    }

    /// The share of all their exercises that both have.
    private func overlap(with exercises: [Exercise.ID]) -> Double {
        let own = Set(sets.map(\.exerciseID))
        return Double(own.intersection(exercises).count) / Double(own.union(exercises).count)
    }
}
