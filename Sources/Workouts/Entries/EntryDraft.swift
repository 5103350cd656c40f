import Foundation
import Household

/// An entry while it is entered or edited. A figure of zero counts as none.
public struct EntryDraft: Hashable, Sendable {
    /// The exercise, which must be there. ``WorkoutsModel/addExercise(_:id:)`` finds or makes one by its name.
    public var exerciseID: Exercise.ID
    /// The day on which it was done.
    public var day: Day
    /// How many times.
    public var reps: Int?
    /// With what weight.
    public var kilograms: Double?
    /// For how long.
    public var seconds: Int?
    /// How far.
    public var meters: Double?
    /// What the set is for.
    public var setType = SetType.normal
    /// How hard it was, from 1 to 10 (RPE).
    public var effort: Double?
    /// The user's remarks.
    public var note = ""

    /// An exercise on a day, without figures.
    public init(exerciseID: Exercise.ID, day: Day) {
        self.exerciseID = exerciseID
        self.day = day
    }

    /// The draft that leaves an entry as it is.
    public init(_ entry: WorkoutEntry) {
        self.init(exerciseID: entry.exerciseID, day: entry.day)
        WorkoutEntry.fields.load(entry, into: &self)
    }
}

extension WorkoutEntry {
    /// An entry that is in no store, as for a preview.
    public init(_ draft: EntryDraft, id: UUID = UUID()) throws {
        self.init(id: id)
        try Self.fields.save(draft, to: &self, replacing: nil)
    }
}
