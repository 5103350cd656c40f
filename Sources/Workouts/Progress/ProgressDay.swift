import Foundation
import Household
import KeepsakeStore

/// What was done of one exercise on one day, without the warm-ups.
public struct ProgressDay: Hashable, Sendable {
    /// The day.
    public let day: Day
    /// How many sets it has.
    public let sets: Int
    /// The weight of the heaviest set. For an assisted exercise, the least help.
    public let kilograms: Double?
    /// The most that any set promises for a single rep, by Epley's formula, in kilograms.
    public let estimatedMax: Double?
    /// Reps times kilograms, added up.
    public let volume: Double
    /// The most reps of a set.
    public let reps: Int?
    /// The distances, added up.
    public let meters: Double?
    /// The times, added up.
    public let seconds: Double?
    /// Over the sets that have both a distance and a time.
    public let secondsPerKilometer: Double?

    /// Nil if all of the entries are warm-ups.
    package init?(_ entries: [WorkoutEntry], of traits: ExerciseTraits) {
        let isAssisted = traits.isAssisted
        let counted = entries.compactMap(\.counted)
        guard let best = counted.best(isAssisted: isAssisted) else { return nil }
        day = best.day
        sets = counted.count
        kilograms = best.kilograms
        estimatedMax = counted.compactMap { $0.estimatedMax(isAssisted: isAssisted) }.max()
        volume = counted.map { $0.volume(isAssisted: isAssisted) }.reduce(0, +)
        reps = counted.compactMap(\.reps).max()
        meters = counted.totalMeters
        seconds = counted.totalSeconds
        secondsPerKilometer = counted.secondsPerKilometer
    }

    package func text(in unit: WeightUnit, _ locale: Locale) -> Message {
        let weight = { (kilograms: Double) in unit.weight(ofKilograms: kilograms, in: locale) }
        let time = seconds?.asClock
        let pace = secondsPerKilometer.flatMap { unit.pace(ofMeters: 1000, seconds: $0) }
        let way = [meters.map { unit.distance(ofMeters: $0, in: locale) }, time, pace].sentence()
        return Message(joining: [
            sets.counting("set"), kilograms.map { "best \(weight($0))" } ?? reps.map { "best \($0.counting("rep"))" },
            estimatedMax.map { "estimated maximum \(weight($0))" },
            volume > 0 ? "volume \(unit.total(ofKilograms: volume, in: locale))" : nil,
            way.map(Message.init(verbatim:)),
        ])
    }
}

extension [WorkoutEntry] {
    /// The first of the best.
    func best(isAssisted: Bool) -> WorkoutEntry? { self.max { $1.beats($0, isAssisted: isAssisted) } }

    var totalMeters: Double? { total { $0.meters?.clamped(to: 0...WeightUnit.distanceLimit) } }

    var totalSeconds: Double? { total { $0.seconds.map(Double.init) } }

    var secondsPerKilometer: Double? {
        let timed = filter { $0.meters != nil && $0.seconds != nil }
        guard let meters = timed.totalMeters, meters >= 1, let seconds = timed.totalSeconds else { return nil }
        return seconds / meters * 1000
    }

    private func total(of figure: (WorkoutEntry) -> Double?) -> Double? {
        let figures = compactMap(figure)
        return figures.isEmpty ? nil : figures.reduce(0, +)
    }
}

package struct ProgressListing: Listing {
    private let day: ProgressDay

    package init(_ day: ProgressDay) { self.day = day }

    package static let schemaName = "Progress"
    package static let columns: [Column<ProgressListing>] = [
        Column("day", \.day.day), Column("sets", \.day.sets), Column("kilograms", \.day.kilograms),
        Column("estimatedMax", \.day.estimatedMax), Column("volume", \.day.volume), Column("reps", \.day.reps),
        Column("meters", \.day.meters), Column("seconds", \.day.seconds),
        Column("secondsPerKilometer", \.day.secondsPerKilometer),
    ]
}

extension WorkoutsModel {
    /// An exercise's days, the oldest first.
    ///
    /// - Parameter count: How many of the latest days to read, if not all.
    public func progress(of id: Exercise.ID, latest count: Int = .max) throws -> [ProgressDay] {
        let traits = try exercise(id).traits
        return try history(of: id, latest: count).compactMap { ProgressDay($0, of: traits) }
    }

    /// An exercise's entries on each of its latest days, the oldest first. It reads few more than those.
    package func history(of id: Exercise.ID, latest count: Int) throws -> [[WorkoutEntry]] {
        var days: [[WorkoutEntry]] = []
        var cursor: PageCursor?
        repeat {
            let page = try entries(of: id).reversed().page(after: cursor, limit: count < 1000 ? 40 : 1000)
            for entry in page.records {
                if entry.day != days.last?.last?.day { days.append([]) }
                days[days.count - 1].append(entry)
            }
            cursor = page.next
        } while cursor != nil && days.count <= count
        return days.prefix(max(count, 0)).reversed().map { $0.reversed() }
    }

    /// Reps times kilograms, without warm-ups and assisted exercises.
    package func volume(of sets: [WorkoutEntry]) throws -> Double {
        try sets.compactMap(\.counted).grouped(by: \.exerciseID).map { id, sets in
            let isAssisted = try storedExercise(id)?.traits.isAssisted == true
            return sets.map { $0.volume(isAssisted: isAssisted) }.reduce(0, +)
        }.reduce(0, +)
    }
}
