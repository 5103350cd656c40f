import Foundation
import Household

/// A set that is better than any of its exercise before it.
public struct NewBest: Hashable, Sendable {
    /// The exercise.
    public let exercise: Exercise
    /// The set.
    public let set: WorkoutEntry
    /// If it is not the heaviest but promises the most for a single rep: that weight, in kilograms.
    public let estimatedMax: Double?

    package func text(in unit: WeightUnit, _ locale: Locale) -> Message {
        let figures = Message(verbatim: set.figures(in: unit, locale) ?? "")
        guard let estimatedMax else { return figures }
        return "\(figures), an estimated maximum of \(unit.weight(ofKilograms: estimatedMax, in: locale))"
    }
}

/// What to show at the end of a workout.
public struct WorkoutSummary: Hashable, Sendable {
    /// The workout, with its length and its sets.
    public let logged: LoggedWorkout
    /// Reps times kilograms, without warm-ups and assisted exercises.
    public let volume: Double
    /// The records that it has set.
    public let newBests: [NewBest]
    /// The exercises that were done, with their ratings.
    public let exercises: [Exercise]
    /// What its routine would become, if that differs.
    public let routineUpdate: RoutineUpdate?
}

extension WorkoutsModel {
    /// A workout's time, volume and new bests.
    public func summary(of id: Workout.ID) throws -> WorkoutSummary {
        let logged = try workout(id)
        let exercises = try logged.exercises.map { try exercise($0.key) }
        let bests = try newBests(in: logged, of: exercises)
        return try WorkoutSummary(
            logged: logged, volume: volume(of: logged.sets), newBests: bests, exercises: exercises,
            routineUpdate: logged.workout.isOpen ? nil : routineUpdate(after: logged.id))
    }
}

package struct SummaryListing: Listing {
    private struct Best: Encodable {
        let exercise: String
        let setID: UUID
        let summary: Message
        let estimatedMax: Double?
    }

    private let workout: WorkoutListing?
    private let bests: [Best]
    private let routineChanges: [Message]

    /// - Parameter summary: Nil for a workout that was dropped.
    package init(_ summary: WorkoutSummary?, in model: WorkoutsModel) throws {
        let unit = try model.weightUnit()
        workout = try summary.map { try model.listing(of: $0.logged) }
        bests = (summary?.newBests ?? []).map { best in
            Best(
                exercise: best.exercise.name, setID: best.set.id, summary: best.text(in: unit, model.context.locale),
                estimatedMax: best.estimatedMax)
        }
        routineChanges = summary?.routineUpdate?.changes ?? []
    }

    package static let schemaName = "WorkoutSummary"
    package static let columns: [Column<SummaryListing>] = [
        Column("workout", \.workout), Column("newBests", \.bests), Column("routineChanges", \.routineChanges),
    ]
}
