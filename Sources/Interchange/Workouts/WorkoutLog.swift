import Foundation
import Household
import KeepsakeStore
import Synchronization
import Workouts

/// The entries of one file on their way into the history, whatever the format.
final class WorkoutLog: Sendable {
    private static let kind = ImportPlan.Kind(
        app: "workouts", noun: "set", list: WorkoutStorage.entries.name, isPersonal: true)

    private let unit: WeightUnit
    private let locale: Locale
    /// Each name is looked up once in an import.
    private let exerciseIDs = Mutex<[String: UUID]>([:])

    init(_ request: ImportRequest) throws {
        unit = try WorkoutsModel(store: request.store, context: request.context).weightUnit()
        locale = request.context.locale
    }

    func record(_ set: ImportedEntry, at place: String, fingerprint: [String], ownID: UUID?) -> ImportPlan.Record {
        ImportPlan.Record(
            place: place, title: set.exercise,
            detail: { [set.entry.day.description, set.entry.figures(in: self.unit, self.locale)].sentence() },
            fingerprint: fingerprint + [set.exercise.lowercased()], ownID: ownID,
            add: { target, id, _ in
                let exercise =
                    try self.exerciseIDs.withLock { $0[set.exercise] }
                    ?? WorkoutsModel(target.store).addExercise(set.exercise).id
                self.exerciseIDs.withLock { $0[set.exercise] = exercise }
                try set.add(id: id, of: exercise, for: target.store, in: target.transaction)
            })
    }

    func groups(of records: [ImportPlan.Record], layout: String) -> [ImportPlan.Group] {
        let prepare: @Sendable (ImportPlan.Target, UUID?) -> UUID? = { _, _ in
            self.exerciseIDs.withLock { $0 = [:] }
            return nil
        }
        return records.isEmpty
            ? []
            : [ImportPlan.Group(kind: Self.kind, title: "Workouts", layout: layout, prepare: prepare, records: records)]
    }
}
