import Foundation
import Household

/// A step of a routine while it is entered or edited. It is counted if it has reps, and timed otherwise.
public struct StepDraft: Hashable, Sendable {
    /// The exercise, which must be there.
    public var exerciseID: Exercise.ID
    /// How long a timed step lasts.
    public var seconds = Routine.Step().seconds
    /// The seconds of rest after it.
    public var rest = Routine.Step().rest
    /// How many sets it has in each round.
    public var sets = 1
    /// How many times a counted step is done, or the least of its range.
    public var reps: Int?
    /// The most of its range. It counts only if it is more than ``reps``.
    public var maxReps: Int?
    /// The weight to start with.
    public var kilograms: Double?
    /// The kilograms to add once every set has reached the top of the range.
    public var increment: Double?
    /// How many warm-ups come before its sets in the table.
    public var warmups = 0
    /// Whether it makes a superset with the next step.
    public var isLinked = false

    var repRange: RepRange? {
        get { RepRange(reps, through: maxReps) }
        set { (reps, maxReps) = (newValue?.least, newValue?.most) }
    }

    /// Thirty seconds of an exercise, and ten of rest.
    public init(exerciseID: Exercise.ID) { self.exerciseID = exerciseID }

    /// The draft that leaves a step as it is.
    public init(_ step: Routine.Step) {
        self.init(exerciseID: step.exerciseID)
        Routine.Step.fields.load(step, into: &self)
    }
}

extension Routine.Step {
    /// A step that is in no routine, as for a preview.
    public init(_ draft: StepDraft) throws {
        self.init()
        try Self.fields.save(draft, to: &self, replacing: nil)
    }
}
