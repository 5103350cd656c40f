import Foundation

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
    /// The user's remarks.
    public var note: String?

    /// Input with an exercise, or with nothing yet.
    public init(exercise: String? = nil) { self.exercise = exercise }
}
