import Foundation
import Household

/// A workout with what was done in it.
public struct LoggedWorkout: Identifiable, Hashable, Sendable {
    /// The workout.
    public let workout: Workout
    /// Its sets, in order.
    public let sets: [WorkoutEntry]

    /// The workout's id.
    public var id: Workout.ID { workout.id }

    /// Whether it stands for a day's entries that are in no workout.
    package var isLoose: Bool { sets.contains { $0.workoutID == nil } }

    /// The sets by exercise, in the order in which each was first done.
    package var exercises: [(key: Exercise.ID, elements: [WorkoutEntry])] { sets.grouped(by: \.exerciseID) }

    /// Without warm-ups.
    package var setCount: Int { sets.compactMap(\.counted).count }

    /// "52 min · 12 sets · 5,400 kg".
    package func totals(volume: Double, in unit: WeightUnit, _ locale: Locale) -> Message {
        Message(joining: [
            workout.isOpen ? "Under way" : workout.length, setCount.counting("set"),
            volume > 0 ? unit.total(ofKilograms: volume, in: locale) : nil,
        ])
    }
}
