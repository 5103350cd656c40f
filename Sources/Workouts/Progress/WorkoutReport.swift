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
    /// The week of the calendar that the last of the seven days is in.
    public let calendarWeek: WorkoutWeek
    /// On how many days of a week the user means to train.
    public let weeklyGoal: Int
    /// How many weeks in a row have met the goal. This week does not break it before it is over.
    public let weekStreak: Int
    /// The longest run of such weeks that there has been.
    public let longestWeekStreak: Int

    static let empty = WorkoutReport(
        week: [], streak: 0, longestStreak: 0, dayCount: 0,
        calendarWeek: WorkoutWeek(days: [], dayCount: 0, muscles: [], volume: 0, distances: []), weeklyGoal: 1,
        weekStreak: 0, longestWeekStreak: 0)
}

/// Runs of days, or of weeks, that follow each other.
private struct Streak {
    private(set) var current = 0
    private(set) var longest = 0

    /// - Parameter numbers: In ascending order.
    init(of numbers: [Int], now: Int) {
        var run = 0
        var previous = Int.min
        for number in numbers {
            run = number &- 1 == previous ? run + 1 : 1
            longest = max(longest, run)
            previous = number
            if number == now || number == now - 1 { current = run }
        }
    }
}

extension WorkoutsModel {
    /// The report for the seven days that end with `last`, by default today.
    public func report(through last: Day? = nil) throws -> WorkoutReport {
        let last = last ?? context.today
        let exercises = try storedExercises()
        let trained = try dayCounts().map(\.number)
        let days = Streak(of: trained, now: context.today.number)
        let goal = try weeklyGoal()
        let start = try startOfWeek(context.today).number
        let byWeek = trained.grouped { Int((Double($0 - start) / 7).rounded(.down)) }
        let weeks = Streak(of: byWeek.filter { $0.elements.count >= goal }.map(\.key), now: 0)
        let sevenDays = try (-6...0).map(last.adding(days:)).map {
            try WorkoutDay($0, entries: entries(on: $0), exercises: exercises)
        }
        return WorkoutReport(
            week: sevenDays, streak: days.current, longestStreak: days.longest, dayCount: trained.count,
            calendarWeek: try week(of: last), weeklyGoal: goal, weekStreak: weeks.current,
            longestWeekStreak: weeks.longest)
    }

    /// The number of entries on each day of some whole weeks, of which the last has `last` in it and ends there.
    public func calendar(weeks: Int, through last: Day) throws -> [(day: Day, count: Int)] {
        let length = try placeInWeek(of: last) + (weeks.clamped(to: 1...1000) - 1) * 7
        let range = (last.number - length)...last.number
        let counts = Dictionary(uniqueKeysWithValues: try dayCounts().filter { range.contains($0.number) })
        return range.map { (Day.epoch.adding(days: $0), counts[$0] ?? 0) }
    }
}
