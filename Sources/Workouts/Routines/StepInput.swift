import Foundation
import Household
import KeepsakeStore

/// A step's fields as they were typed. One that is nil keeps its value, or in a new step takes its default.
public struct StepInput: Hashable, Sendable, Codable {
    /// The exercise's name. It is made if it is new.
    public var exercise: String?
    /// The time of work, in seconds or as `m:ss`.
    public var seconds: String?
    /// The reps of a counted step, or a range such as `8-10`. Blank makes it a timed one.
    public var reps: String?
    /// In the user's unit, unless `kg` or `lb` follows.
    public var weight: String?
    /// The time of rest after it.
    public var rest: String?
    /// How many sets it has in each round.
    public var sets: String?
    /// The weight to add once every set has reached the top of the range.
    public var increment: String?
    /// How many warm-ups come first.
    public var warmups: String?
    /// "true" to make a superset with the next step, or "false".
    public var superset: String?

    /// Input with an exercise, or with nothing yet.
    public init(exercise: String? = nil) { self.exercise = exercise }
}

/// Text is read into a draft, and then takes the draft's way.
extension WorkoutsModel {
    /// Adds a step at a routine's end.
    @discardableResult
    public func addStep(_ input: StepInput, to id: Routine.ID) throws -> Routine {
        try addStep(typed: input.typedTexts(), to: id)
    }

    /// Changes the fields of a step that `input` has.
    @discardableResult
    public func editStep(_ step: Routine.Step.ID, of id: Routine.ID, _ input: StepInput) throws -> Routine {
        try editStep(step, of: id, typed: input.typedTexts())
    }

    package func addStep(typed texts: [String: String], to id: Routine.ID) throws -> Routine {
        try changeRoutine(id) { routine in
            var draft = StepDraft(exerciseID: .unset)
            try Routine.Step.fields.parse(texts.needingExercise, into: &draft, for: store)
            if draft.sets > 1, draft.reps != nil, texts["rest"] == nil { draft.rest = Routine.usualRest }
            try append(draft, to: &routine)
        }
    }

    package func editStep(_ step: Routine.Step.ID, of id: Routine.ID, typed texts: [String: String]) throws -> Routine {
        try editStep(step, of: id) { draft in try Routine.Step.fields.parse(texts, into: &draft, for: store) }
    }
}
