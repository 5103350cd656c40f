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
        /// The seconds of rest after it.
        public internal(set) var rest = 10
        /// How many times a counted step is done.
        public internal(set) var reps: Int?
        /// The weight to start with.
        public internal(set) var kilograms: Double?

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

extension Routine {
    /// A routine that is in no store, as for a preview.
    public init(_ name: String, rounds: Int = 1, steps: [Step] = []) {
        self.init(id: UUID(), name: name, rounds: rounds, steps: steps)
    }

    package static let fields = Fields(of: Routine(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Routine, Routine>] {
        switch key {
        case .id, .steps: []
        case .name:
            [
                Field(
                    "name", \.name, as: .name(limit: WorkoutsModel.nameLimit), label: "Name", help: "The routine's name"
                )
            ]
        case .rounds:
            [Field("rounds", \.rounds, as: .rounds, label: "Rounds", help: "How many times its steps are gone through")]
        }
    }
}

extension Routine.Step {
    package static let fields = Fields(of: Routine.Step(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Routine.Step, StepDraft>] {
        switch key {
        case .id: []
        case .exerciseID:
            [
                Field(
                    "exercise", \.exerciseID, draft: \.exerciseID, as: .exercise, label: "Exercise",
                    help: "The exercise's name")
            ]
        case .seconds:
            [
                Field(
                    "seconds", \.seconds, draft: \.seconds, as: .work, label: "Work",
                    help: "How long, such as 45 or 1:30")
            ]
        case .rest: [Field("rest", \.rest, draft: \.rest, as: .rest, label: "Rest after it", help: "The rest after it")]
        case .reps: [Field("reps", \.reps, draft: \.reps, as: .reps, label: "Reps", help: "How many times")]
        case .kilograms:
            [Field("weight", \.kilograms, draft: \.kilograms, as: .weight, label: "Weight", help: WeightUnit.help)]
        }
    }

    /// "0:30 · rest 0:10", or "8 reps · rest 1:30".
    package var summary: Message {
        let work = reps?.counting("rep") ?? Message(verbatim: seconds.asClock)
        return rest > 0 ? "\(work) · rest \(rest.asClock)" : work
    }
}
