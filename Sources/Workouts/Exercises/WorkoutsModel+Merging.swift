import Foundation
import Household
import KeepsakeStore

extension WorkoutsModel {
    /// Gives one exercise's history and its places in routines to another, which then answers to both names.
    ///
    /// Only the user's own history moves. The first exercise is deleted, unless it is built in or others have done it.
    @discardableResult
    public func mergeExercise(_ id: Exercise.ID, into keeperID: Exercise.ID) throws -> Exercise {
        try store.transaction { transaction in
            let source = try exercise(id)
            let keeper = try exercise(keeperID)
            guard id != keeperID else {
                throw Refusal(.invalid, "An exercise cannot be merged into itself. Choose another.")
            }
            try editExercise(keeperID) { exercise in
                if exercise.rating == 0 { exercise.rating = source.rating }
                if exercise.cue.isEmpty { exercise.cue = source.cue }
                if exercise.traits.muscles.isEmpty { exercise.muscle = source.traits.muscles.first }
                if exercise.traits.equipment == nil { exercise.equipment = source.traits.equipment }
            }
            try WorkoutStorage.replace(id, with: keeperID, in: entries(of: id), through: transaction)
            if source.builtInName == nil, try WorkoutStorage.entries(of: id, in: store.whole).count() == 0 {
                try transaction.remove(id, from: WorkoutStorage.exercises)
                try addNames([source.name] + source.otherNames, to: keeperID, in: transaction)
            }
            transaction.title = "Merged \(source.name.quoted) into \(keeper.name.quoted)"
            return try exercise(keeperID)
        }
    }

    /// The exercise that a file's name stands for, which is made if there is none.
    ///
    /// - Parameter isExact: Whether the file is Keepsake's own, so that two names in it are two exercises.
    package func importExercise(
        _ name: String, muscle: Muscle?, isExact: Bool, in transaction: StoreTransaction
    ) throws -> Exercise.ID {
        if !isExact, try findExercise(named: name) == nil, let known = try exercise(knownAs: name) {
            try addNames([name], to: known.id, in: transaction)
            return known.id
        }
        let exercise = try addExercise(name)
        if let muscle, exercise.traits.muscles.isEmpty { try editExercise(exercise.id) { $0.muscle = muscle } }
        return exercise.id
    }

    /// For a preview: the exercise of another name that ``importExercise(_:muscle:isExact:in:)`` would choose.
    package func namesake(ofImported name: String) throws -> Exercise? {
        try findExercise(named: name) == nil ? exercise(knownAs: name) : nil
    }

    private func addNames(_ names: [String], to id: Exercise.ID, in transaction: StoreTransaction) throws {
        if Exercise.builtIn(id) != nil { try storeBuiltInExercises(in: transaction) }
        try transaction.update(id, in: WorkoutStorage.exercises) { exercise in
            exercise.otherNames = (exercise.otherNames + names).distinct(by: \.nameKey)
        }
    }
}

extension WorkoutStorage {
    /// Has some entries, and every stored routine, name another exercise.
    static func replace(
        _ id: Exercise.ID, with keeper: Exercise.ID, in users: RecordQuery<WorkoutEntry>,
        through transaction: StoreTransaction
    ) throws {
        for entry in try users.ids() { try transaction.update(entry, in: entries) { $0.exerciseID = keeper } }
        for routine in try transaction.query(routines).ids() {
            try transaction.update(routine, in: routines) { routine in
                for offset in routine.steps.indices where routine.steps[offset].exerciseID == id {
                    routine.steps[offset].exerciseID = keeper
                }
            }
        }
    }
}
