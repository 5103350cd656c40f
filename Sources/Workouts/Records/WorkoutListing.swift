import Foundation
import Household
import KeepsakeStore

package struct WorkoutListing: Listing {
    package let logged: LoggedWorkout
    package let volume: Double
    package let sets: [EntryListing]

    package static let schemaName = "WorkoutRecord"
    package static let columns: [Column<WorkoutListing>] =
        [
            Column("id", \.logged.workout.id), Column("routineID", \.logged.workout.routineID),
            Column("isOpen", \.logged.workout.isOpen),
            Column("volume", \.volume), Column("sets", \.sets),
        ]
        + Workout.fields.columns(of: \.logged.workout)
}

extension WorkoutsModel {
    package func listing(of logged: LoggedWorkout) throws -> WorkoutListing {
        let unit = try weightUnit()
        let sets = logged.sets.map { set in
            EntryListing(
                set, named: name(ofExercise: set.exerciseID), in: logged.workout, unit: unit, locale: context.locale)
        }
        return WorkoutListing(logged: logged, volume: try volume(of: logged.sets), sets: sets)
    }

    /// A page of whole days' workouts, the newest first.
    ///
    /// - Parameter cursor: The `next` of the page before, which is a day.
    package func workoutListings(after cursor: String?, limit: Int) throws -> (items: [WorkoutListing], next: String?) {
        guard let start = Day(cursor ?? "9999-12-31") else { throw StoreError.noPage }
        var found: [WorkoutListing] = []
        for day in try days() where day <= start {
            guard found.count < limit else { return (found, day.description) }
            found += try workouts(on: day).reversed().map(listing(of:))
        }
        return (found, nil)
    }
}
