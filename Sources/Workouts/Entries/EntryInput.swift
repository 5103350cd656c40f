import Foundation
import Household
import KeepsakeStore

/// An entry's fields as they were typed. One that is nil keeps its value, and a blank one is cleared.
public struct EntryInput: Hashable, Sendable, Codable {
    /// The exercise's name, or its id. A name that is new makes an exercise.
    public var exercise: String?
    /// `YYYY-MM-DD`, "today" or "yesterday".
    public var date: String?
    /// How many times.
    public var reps: String?
    /// In the user's unit, unless `kg` or `lb` follows.
    public var weight: String?
    /// In seconds, or as `m:ss`.
    public var seconds: String?
    /// In the user's unit, unless `km`, `m`, `mi` or `yd` follows.
    public var distance: String?
    /// `normal`, `warmup`, `drop` or `failure`.
    public var setType: String?
    /// From 1 to 10.
    public var effort: String?
    /// The user's remarks.
    public var note: String?

    /// Input with an exercise, or with nothing yet.
    public init(exercise: String? = nil) { self.exercise = exercise }
}

/// Text is read into a draft, and then takes the draft's way.
extension WorkoutsModel {
    /// Logs an exercise or a set, by default for today. Calling it again with the same id logs nothing more.
    @discardableResult
    public func log(_ input: EntryInput, id: UUID = UUID()) throws -> WorkoutEntry {
        try log(typed: input.typedTexts(), id: id)
    }

    /// Changes the fields of an entry that `input` has.
    @discardableResult
    public func edit(_ id: WorkoutEntry.ID, _ input: EntryInput, isTyping: Bool = false) throws -> WorkoutEntry {
        try edit(id, typed: input.typedTexts(), isTyping: isTyping)
    }

    package func log(
        typed texts: [String: String], id: UUID = UUID(), in workout: Workout.ID? = nil
    ) throws -> WorkoutEntry {
        try log(id: id, in: workout) {
            var draft = EntryDraft(exerciseID: .unset, day: context.today)
            try WorkoutEntry.fields.parse(texts.needingExercise, into: &draft, for: store)
            return draft
        }
    }

    package func edit(
        _ id: WorkoutEntry.ID, typed texts: [String: String], isTyping: Bool = false
    ) throws -> WorkoutEntry {
        try edit(id, isTyping: isTyping) { draft in try WorkoutEntry.fields.parse(texts, into: &draft, for: store) }
    }
}
