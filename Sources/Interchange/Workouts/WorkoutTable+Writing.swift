import Foundation
import Household
import KeepsakeStore
import Workouts

extension WorkoutTable {
    /// Scripts may count the columns, so new ones come last.
    private static let header = [
        "Date", "Exercise", "Reps", "Weight (kg)", "Distance (m)", "Seconds", "Note", "ID", "Set Type", "RPE",
        "Superset", "Workout Name", "Workout Start", "Workout Duration (sec)", "Workout Notes", "Workout ID",
    ]

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let model = WorkoutsModel(store: store, context: context)
        let names = Dictionary(try model.exercises().map { ($0.id, $0.name) }) { first, _ in first }
        var table = TableWriter(header: header)
        var count = 0
        for logged in try model.days().reversed().flatMap(model.workouts(on:)) {
            let workout = logged.workout
            for set in logged.sets {
                table.add([
                    plain(set.day), .text(names[set.exerciseID] ?? model.name(ofExercise: set.exerciseID)),
                    plain(set.reps), plain(set.kilograms), plain(set.meters), plain(set.seconds), .text(set.note),
                    plain(set.id), .text(set.setType.rawValue), plain(set.effort), plain(set.superset),
                    .text(workout.name), plain(workout.start), plain(workout.seconds), .text(workout.note),
                    plain(set.workoutID),
                ])
            }
            count += logged.sets.count
        }
        return ExportedFile(name: "workouts.csv", data: table.data, recordCount: count)
    }

    private static func plain(_ value: (some CustomStringConvertible)?) -> TableWriter.Cell {
        .plain(value?.description ?? "")
    }
}
