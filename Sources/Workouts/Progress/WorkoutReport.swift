import Household
import KeepsakeStore

/// One day's entries, counted by exercise.
public struct WorkoutDay: Hashable, Sendable, Encodable {
    /// How often an exercise was done.
    public struct Tally: Hashable, Sendable, Encodable {
        /// The exercise's id.
        public let exerciseID: Exercise.ID
        /// Its name.
        public let exercise: String
        /// How many entries it has on that day.
        public let count: Int
    }

    /// The day.
    public let day: Day
    /// The exercises, in the order in which they were first done.
    public let tallies: [Tally]

    /// How many entries the day has.
    public var total: Int { tallies.map(\.count).reduce(0, +) }

    /// Counts a day's entries.
    public init(_ day: Day, entries: [WorkoutEntry], exercises: [Exercise]) {
        self.day = day
        tallies = entries.grouped(by: \.exerciseID).map { id, entries in
            Tally(exerciseID: id, exercise: exercises.name(of: id), count: entries.count)
        }
    }
}

/// A week of training, and the streaks.
public struct WorkoutReport: Hashable, Sendable, Encodable {
    /// Seven days, the oldest first.
    public let week: [WorkoutDay]
    /// How many days in a row have a workout, up to today. Today does not break it before it is over.
    public let streak: Int
    /// The longest run of days that there has been.
    public let longestStreak: Int
    /// How many days have a workout.
    public let dayCount: Int
}

extension WorkoutsModel {
    /// The report for the seven days that end with `last`, by default today.
    public func report(through last: Day? = nil) throws -> WorkoutReport {
        let exercises = try storedExercises()
        let counts = try dayCounts()
        let today = context.today.number
        var run = 0
        var longest = 0
        var current = 0
        var previous = Int.min
        for (number, _) in counts {
            run = number &- 1 == previous ? run + 1 : 1
            longest = max(longest, run)
            previous = number
            if number == today || number == today - 1 { current = run }
        }
        let week = try (-6...0).map((last ?? context.today).adding(days:)).map {
            try WorkoutDay($0, entries: entries(on: $0), exercises: exercises)
        }
        return WorkoutReport(week: week, streak: current, longestStreak: longest, dayCount: counts.count)
    }

    /// The number of entries on each day of some whole weeks, of which the last has `last` in it and ends there.
    public func calendar(weeks: Int, through last: Day) throws -> [(day: Day, count: Int)] {
        let length = (last.weekday - (try firstWeekday()) + 7) % 7 + (weeks.clamped(to: 1...1000) - 1) * 7
        let range = (last.number - length)...last.number
        let counts = Dictionary(uniqueKeysWithValues: try dayCounts().filter { range.contains($0.number) })
        return range.map { (Day.epoch.adding(days: $0), counts[$0] ?? 0) }
    }

    /// Each exercise's heaviest entry, or else the one with the most reps, the longest way or the longest time.
    public func personalBests() throws -> [(exercise: Exercise, entry: WorkoutEntry)] {
        try exercises().compactMap { exercise in
            let best = try entries(of: exercise.id, by: WorkoutStorage.byEffort).reversed().first()
            return best.flatMap { $0.figures(in: .kg, context.locale) == nil ? nil : (exercise, $0) }
        }
    }
}
