import Foundation
import Household
import KeepsakeStore

/// A routine, or one exercise, laid out for a timer.
public struct WorkoutPlan: Hashable, Sendable {
    /// An exercise with the numbers to start from.
    public struct Step: Hashable, Sendable {
        /// The exercise.
        public let exercise: Exercise
        /// How long it lasts, or nil if it is counted.
        public let seconds: Int?
        /// The reps of a counted step: last time's, or else the routine's.
        public let reps: Int?
        /// Its weight: last time's, or else the routine's.
        public let kilograms: Double?
    }

    /// One stretch of the workout.
    public struct Phase: Hashable, Sendable, Encodable {
        /// What the user does meanwhile.
        public enum Kind: String, Sendable, Encodable {
            /// Gets into position.
            case ready
            /// The exercise, which is logged when the phase ends.
            case work
            /// Recovers.
            case rest
        }

        /// What the user does meanwhile.
        public let kind: Kind
        /// The offset of the step that is done, or that comes next.
        public let step: Int
        /// The round of that step, from 1.
        public let round: Int
        /// Its length, or nil if it lasts until the user says so.
        public let seconds: Int?
    }

    static let roundRange = 1...50
    private static let readySeconds = 5

    /// What it is called.
    public let name: String
    /// How many times the steps are gone through.
    public let rounds: Int
    /// The exercises of one round.
    public let steps: [Step]
    /// All that happens, in order.
    public let phases: [Phase]

    /// About how long it takes, in whole minutes.
    public var minutes: Int { (phases.map { $0.seconds ?? 45 }.reduce(0, +) + 59) / 60 }

    init(_ routine: Routine, steps: [Step]) {
        name = routine.name
        rounds = routine.rounds.clamped(to: Self.roundRange)
        self.steps = steps
        var phases: [Phase] = []
        var pause = (kind: Phase.Kind.ready, seconds: Self.readySeconds)
        let sets = steps.indices.flatMap { repeatElement($0, count: routine.steps[$0].sets.clamped(to: 1...50)) }
        for round in 1...rounds {
            for offset in sets {
                let step = steps[offset]
                if pause.seconds > 0 {
                    phases.append(Phase(kind: pause.kind, step: offset, round: round, seconds: pause.seconds))
                }
                phases.append(Phase(kind: .work, step: offset, round: round, seconds: step.seconds))
                pause = (.rest, min(routine.steps[offset].rest, 604_800))
            }
        }
        self.phases = phases
    }
}

extension WorkoutsModel {
    /// The plan of the routine with this id, or of the exercise with this id done alone.
    public func plan(for id: UUID) throws -> WorkoutPlan {
        let routine = try storedExercise(id).map(routine(ofOnly:)) ?? routine(id)
        let exercises = try rated(routine.steps.map { try storedExercise($0.exerciseID).found("exercise") })
        return try plan(of: routine, among: exercises)
    }

    /// The same for a routine and its exercises that have been read already.
    package func plan(of routine: Routine, among exercises: [Exercise]) throws -> WorkoutPlan {
        let steps = try routine.steps.map { step in
            let exercise = try exercises.first { $0.id == step.exerciseID }.found("exercise")
            guard let reps = step.reps else {
                return WorkoutPlan.Step(
                    exercise: exercise, seconds: step.seconds.clamped(to: 1...604_800), reps: nil,
                    kilograms: step.kilograms)
            }
            let last = try lastCounted(exercise)
            return WorkoutPlan.Step(
                exercise: exercise, seconds: nil, reps: last?.reps ?? reps,
                kilograms: last.map(\.kilograms) ?? step.kilograms)
        }
        return WorkoutPlan(routine, steps: steps)
    }

    private func routine(ofOnly exercise: Exercise) throws -> Routine {
        var step = Routine.Step(of: exercise)
        step.reps = try entries(of: exercise.id).reversed().first()?.reps
        return Routine(id: exercise.id, name: exercise.name, steps: [step])
    }

    private func lastCounted(_ exercise: Exercise) throws -> WorkoutEntry? {
        try entries(of: exercise.id).reversed().page(limit: 10).records.first { $0.counted?.reps != nil }
    }
}
