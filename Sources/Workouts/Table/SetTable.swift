import Foundation
import Household
import KeepsakeStore

/// A workout as it is done: a block for each exercise, and in that a row for each set.
///
/// Change it inside ``WorkoutsModel/editTable(of:_:)``. Its arrays can be reordered, added to and removed from, and a
/// row that is marked as done is logged. The page's `set-table.js` has the same rules.
public struct SetTable: Hashable, Sendable {
    /// What a block's sets are measured in.
    public enum Measure: String, Codable, Sendable {
        /// Reps, with a weight.
        case reps
        /// A time, with a weight.
        case time
        /// A distance and a time.
        case distance
    }

    /// One exercise, with its sets.
    public struct Block: Codable, Identifiable, Hashable, Sendable, HasDefaults {
        /// The block's id.
        public var id = UUID()
        /// The exercise's name. One that is new is made when a set of it is logged.
        public var exercise = ""
        /// The exercise, if the store has it. It counts before the name.
        public var exerciseID: Exercise.ID?
        /// What the exercise is done with.
        public internal(set) var equipment: Equipment?
        /// What its sets are measured in.
        public var measure = Measure.reps
        /// The seconds of rest after each set.
        public var rest = Routine.usualRest
        /// Whether it makes a superset with the next block.
        public var isLinked = false
        /// The exercise's sets of the last time that it was done.
        public internal(set) var last: [Row] = []
        /// Its sets, in order.
        public var rows: [Row] = []

        /// A block without an exercise. ``WorkoutsModel/block(for:)`` gives one with.
        public init() {}
    }

    /// One set, which is planned or done.
    public struct Row: Codable, Identifiable, Hashable, Sendable, HasDefaults {
        /// The row's id, which becomes that of its entry. So no set is logged twice.
        public var id = UUID()
        /// What the set is for.
        public var setType = SetType.normal
        /// What the routine asks for.
        public var target: Target?
        /// How many times.
        public var reps: Int?
        /// With what weight.
        public var kilograms: Double?
        /// For how long.
        public var seconds: Int?
        /// How far.
        public var meters: Double?
        /// How hard it was, from 1 to 10 (RPE).
        public var effort: Double?
        /// The user's remarks.
        public var note = ""
        /// Whether it is logged.
        public var isDone = false

        /// A normal set without figures.
        public init() {}
    }

    /// What a routine asks of a set.
    public struct Target: Codable, Hashable, Sendable, HasDefaults {
        /// The reps, or the least of a range.
        public var reps: Int?
        /// The most of a range.
        public var maxReps: Int?
        /// The weight, with what the routine's rule has added.
        public var kilograms: Double?
        /// The time.
        public var seconds: Int?

        /// A target that asks for nothing.
        public init() {}
    }

    static let blockLimit = 100
    static let rowLimit = 1000

    /// The workout's id.
    public internal(set) var id = UUID()
    /// The workout's name.
    public var name = ""
    /// The routine that it began as.
    public var routineID: Routine.ID?
    /// When it began. Nil before it has, and once it is finished.
    public internal(set) var startedAt: Date?
    /// The exercises, in order.
    public var blocks: [Block] = []

    /// An empty table, to start a workout with.
    public init(_ name: String = "", id: UUID = UUID()) {
        self.id = id
        self.name = name
    }
}

extension SetTable.Row: SetFigures {
    init(_ entry: WorkoutEntry) {
        self.init()
        id = entry.id
        take(entry)
    }

    /// Shows what is logged.
    mutating func take(_ entry: WorkoutEntry) {
        takeFigures(of: entry)
        setType = entry.setType
        effort = entry.effort
        note = entry.note
        isDone = true
    }

    mutating func takeFigures(of other: some SetFigures) {
        reps = other.reps
        kilograms = other.kilograms
        seconds = other.seconds
        meters = other.meters
    }

    /// A set that is still to be done, with the same type and figures.
    var again: SetTable.Row {
        var row = SetTable.Row()
        row.setType = setType
        row.target = target
        row.takeFigures(of: self)
        return row
    }

    func draft(of exercise: Exercise.ID, on day: Day) -> EntryDraft {
        var draft = EntryDraft(exerciseID: exercise, day: day)
        draft.reps = reps
        draft.kilograms = kilograms
        draft.seconds = seconds
        draft.meters = meters
        draft.setType = setType
        draft.effort = effort
        draft.note = note
        return draft
    }
}

extension SetTable.Target {
    /// The set that meets it in full.
    var asRow: SetTable.Row {
        var row = SetTable.Row()
        row.reps = maxReps ?? reps
        row.kilograms = kilograms
        row.seconds = seconds
        return row
    }

    /// "8-10 reps · 60 kg".
    package func text(in unit: WeightUnit, _ locale: Locale) -> String? {
        let weight = kilograms.map { unit.weight(ofKilograms: $0, in: locale) }
        return [RepRange(reps, through: maxReps)?.label.description, seconds?.asClock, weight].sentence()
    }
}
