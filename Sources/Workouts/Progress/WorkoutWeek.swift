import Foundation
import Household
import KeepsakeStore

/// A week of the calendar, from the user's first day. Warm-ups count toward its days alone.
public struct WorkoutWeek: Hashable, Sendable, Encodable {
    /// How many sets had one main muscle.
    public struct MuscleSets: Hashable, Sendable, Encodable {
        /// Nil for the exercises whose muscles are not known.
        public let muscle: Muscle?
        /// The number of sets.
        public let sets: Int

        package var label: Message { muscle?.label ?? "Other" }
    }

    /// Its seven days, the oldest first.
    public let days: [WorkoutDay]
    /// How many of them have a workout.
    public let dayCount: Int
    /// The most worked first. Sets with a distance are left out.
    public let muscles: [MuscleSets]
    /// Reps times kilograms.
    public let volume: Double
    /// The way covered by each exercise that has one.
    public let distances: [DistanceTotal]
}

/// The way that one exercise has covered in one week.
public struct DistanceTotal: Hashable, Sendable, Encodable {
    /// The week's first day.
    public let week: Day
    /// The exercise's id.
    public let exerciseID: Exercise.ID
    /// Its name.
    public let exercise: String
    /// The distances, added up.
    public let meters: Double
    /// Over the entries that also have a time.
    public let secondsPerKilometer: Double?

    /// "21.5 km · 5:30 /km".
    package func text(in unit: WeightUnit, _ locale: Locale) -> String {
        let pace = secondsPerKilometer.flatMap { unit.pace(ofMeters: 1000, seconds: $0) }
        return [unit.distance(ofMeters: meters, in: locale), pace].sentence() ?? ""
    }
}

extension WorkoutsModel {
    /// The week that has a day in it.
    public func week(of day: Day) throws -> WorkoutWeek {
        let exercises = try storedExercises()
        let first = try startOfWeek(day)
        let days = (0..<7).map(first.adding(days:)).distinct(by: \.self)
        let entries = try days.map(entries(on:))
        let sets = Array(entries.joined())
        return try WorkoutWeek(
            days: zip(days, entries).map { WorkoutDay($0, entries: $1, exercises: exercises) },
            dayCount: entries.count { !$0.isEmpty }, muscles: setsByMuscle(of: sets), volume: volume(of: sets),
            distances: distances(weeks: 1, through: day))
    }

    /// The distances of some weeks, of which the last has `last` in it. The oldest come first.
    public func distances(weeks: Int, through last: Day) throws -> [DistanceTotal] {
        let end = try startOfWeek(last).number + 6
        let start = end + 1 - weeks.clamped(to: 1...10_000) * 7
        let entries = store.query(
            WorkoutStorage.entries, where: WorkoutStorage.distances, is: WorkoutEntry.groupPrefix(of: store.ownMark),
            from: start, through: end)
        return try entries.all().grouped { ($0.day.number - start) / 7 }.flatMap { week, entries in
            entries.grouped(by: \.exerciseID).map { id, entries in
                DistanceTotal(
                    week: Day.epoch.adding(days: start + week * 7), exerciseID: id, exercise: name(ofExercise: id),
                    meters: entries.totalMeters ?? 0, secondsPerKilometer: entries.secondsPerKilometer)
            }
        }
    }

    func startOfWeek(_ day: Day) throws -> Day { day.adding(days: -(try placeInWeek(of: day))) }

    /// From 0 for the user's first day.
    func placeInWeek(of day: Day) throws -> Int { (day.weekday - (try firstWeekday()) + 7) % 7 }

    func setsByMuscle(of sets: [WorkoutEntry]) throws -> [WorkoutWeek.MuscleSets] {
        let byExercise = sets.compactMap(\.counted).filter { $0.meters == nil }.grouped(by: \.exerciseID)
        let counts = try byExercise.map { (muscle: try storedExercise($0)?.traits.muscles.first, sets: $1.count) }
        let totals = counts.grouped(by: \.muscle).map { muscle, counts in
            WorkoutWeek.MuscleSets(muscle: muscle, sets: counts.map(\.sets).reduce(0, +))
        }
        return totals.sorted { $0.sets > $1.sets }
    }
}
