import Foundation
import Household
import KeepsakeStore

/// Warm-ups count toward no best.
extension WorkoutsModel {
    private typealias Condition = @Sendable (WorkoutEntry) -> Bool

    /// Each exercise's heaviest entry, or else the one with the most reps, the longest way or the longest time.
    public func personalBests() throws -> [(exercise: Exercise, entry: WorkoutEntry)] {
        try exercises().compactMap { exercise in
            guard let best = try best(of: exercise), best.figures(in: .kg, context.locale) != nil else { return nil }
            return (exercise, best)
        }
    }

    /// For each number of reps that an exercise was done with, the heaviest set. The fewest reps come first.
    ///
    /// - Complexity: O(the numbers of reps), however many sets there are.
    public func bestsByReps(of id: Exercise.ID) throws -> [WorkoutEntry] {
        let bests = try bestsByReps(of: exercise(id)) { _ in true }
        // Without a weight, fewer reps are no record.
        return bests.filter { $0.kilograms != nil || $0.id == bests.last?.id }
    }

    /// What a workout has done better than any before. A first time is no record.
    ///
    /// - Parameter exercises: The workout's, in its order.
    func newBests(in logged: LoggedWorkout, of exercises: [Exercise]) throws -> [NewBest] {
        let day = logged.workout.day
        let fromThisOn = try workouts(on: day).drop { $0.id != logged.id }
        let later = Set((logged.sets + fromThisOn.flatMap(\.sets)).map(\.id))
        return try zip(exercises, logged.exercises).compactMap { exercise, done in
            try newBest(among: done.elements, of: exercise) { $0.day <= day && !later.contains($0.id) }
        }
    }

    private func newBest(
        among sets: [WorkoutEntry], of exercise: Exercise, isEarlier: @escaping Condition
    ) throws -> NewBest? {
        let isAssisted = exercise.traits.isAssisted
        let counted = sets.compactMap(\.counted)
        guard let top = counted.best(isAssisted: isAssisted), let record = try best(of: exercise, where: isEarlier)
        else { return nil }
        if top.beats(record, isAssisted: isAssisted) {
            return NewBest(exercise: exercise, set: top, estimatedMax: nil)
        }
        let estimate = { (set: WorkoutEntry) in set.estimatedMax(isAssisted: isAssisted) ?? 0 }
        let before = try bestsByReps(of: exercise, where: isEarlier).map(estimate).max() ?? 0
        guard let strongest = counted.max(by: { estimate($0) < estimate($1) }), before > 0,
            estimate(strongest) > before + 0.01
        else { return nil }
        return NewBest(exercise: exercise, set: strongest, estimatedMax: estimate(strongest))
    }

    private func best(
        of exercise: Exercise, where isWanted: @escaping Condition = { _ in true }
    ) throws -> WorkoutEntry? {
        guard !exercise.traits.isAssisted else {
            return try bestsByReps(of: exercise, where: isWanted).best(isAssisted: true)
        }
        return try entries(of: exercise.id, by: WorkoutStorage.byEffort).reversed().where(isWanted).first()
    }

    private func bestsByReps(of exercise: Exercise, where isWanted: @escaping Condition) throws -> [WorkoutEntry] {
        let isAssisted = exercise.traits.isAssisted
        let sets = { (least: Int, most: Int) in
            self.store.query(
                WorkoutStorage.entries, where: WorkoutStorage.byReps, is: exercise.id,
                from: SortKey(self.store.ownMark, least), through: SortKey(self.store.ownMark, most))
        }
        var bests: [WorkoutEntry] = []
        var least = 1
        while let reps = try sets(least, .max).first()?.reps, reps < .max {
            let ends = isAssisted ? [sets(reps, reps).reversed(), sets(reps, reps)] : [sets(reps, reps).reversed()]
            if let best = try ends.compactMap({ try $0.where(isWanted).first() }).best(isAssisted: isAssisted) {
                bests.append(best)
            }
            least = reps + 1
        }
        return bests
    }
}
