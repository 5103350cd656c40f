import Foundation
import Household
import KeepsakeStore

/// Exercises in order, done for a number of rounds.
public struct Routine: Codable, Identifiable, Hashable, Sendable {
    /// One exercise of a routine. It is counted if it has reps, and timed otherwise.
    public struct Step: Codable, Identifiable, Hashable, Sendable, HasDefaults {
        /// The step's id.
        public internal(set) var id = UUID()
        /// The exercise.
        public internal(set) var exerciseID = UUID.unset
        /// How long a timed step lasts.
        public internal(set) var seconds = 30
        /// How many times a counted step is done.
        public internal(set) var reps: Int?
        /// The weight to start with.
        public internal(set) var kilograms: Double?
        /// The seconds of rest after it.
        public internal(set) var rest = 10

        /// Thirty seconds of work and ten of rest.
        public init() {}

        init(of exercise: Exercise) {
            id = exercise.id
            exerciseID = exercise.id
        }
    }

    /// The routine's id, which never changes.
    public internal(set) var id = UUID()
    /// Its name.
    public internal(set) var name = ""
    /// How many times the steps are gone through.
    public internal(set) var rounds = 1
    /// The steps, in order.
    public internal(set) var steps: [Step] = []

    /// The one that every store has.
    public static let builtIn = Routine(
        id: UUID(digestOf: Data("routine".utf8)), name: "Daily four", steps: Exercise.builtIn.map(Step.init(of:)))
}

/// A step's fields as they were typed. One that is nil keeps its value, or in a new step takes its default.
public struct StepInput: Hashable, Sendable, Codable {
    /// The exercise's name. It is made if it is new.
    public var exercise: String?
    /// The time of work, in seconds or as `m:ss`.
    public var seconds: String?
    /// The reps of a counted step. Blank makes it a timed one.
    public var reps: String?
    /// In the user's unit, unless `kg` or `lb` follows.
    public var weight: String?
    /// The time of rest after it.
    public var rest: String?

    /// Input with an exercise, or with nothing yet.
    public init(exercise: String? = nil) { self.exercise = exercise }
}

extension Routine.Step {
    /// "0:30 · rest 0:10", or "8 reps · rest 1:30".
    package var summary: String {
        [reps?.counting("rep") ?? seconds.asClock, rest > 0 ? "rest \(rest.asClock)" : nil].sentence() ?? ""
    }
}
