import Foundation
import Household
import KeepsakeStore

extension WorkoutsModel {
    static let nameLimit = 200
    private static let exerciseLimit = 5000

    /// Every exercise, in order.
    public func exercises() throws -> [Exercise] {
        try unstoredExercises() + store.query(WorkoutStorage.exercises).all()
    }

    /// The exercise with this id.
    public func exercise(_ id: Exercise.ID) throws -> Exercise {
        try (store.record(id, in: WorkoutStorage.exercises) ?? Exercise.builtIn.first { $0.id == id }).found("exercise")
    }

    /// The exercise with this name, in any letter case, or this id.
    public func exercise(named name: String) throws -> Exercise {
        guard let exercise = try exercises().named(name) else {
            throw Refusal(.notFound, "There is no exercise \(name.quoted). `keepsake workout ratings` shows them all.")
        }
        return exercise
    }

    /// The exercise with this name, which is added if it is new.
    @discardableResult
    public func addExercise(_ name: String, id: UUID = UUID()) throws -> Exercise {
        try store.transaction { transaction in
            let all = try exercises()
            if let known = all.named(name) { return known }
            guard all.count < Self.exerciseLimit else {
                throw Refusal(
                    .tooLarge, "There can be at most \(Self.exerciseLimit.grouped) exercises. Delete some first.")
            }
            let exercise = Exercise(id: id, name: try name.asName(limit: Self.nameLimit))
            transaction.name = "Added the exercise \(exercise.name.quoted)"
            try transaction.insert(exercise, into: WorkoutStorage.exercises)
            return exercise
        }
    }

    /// Changes an exercise's name, cue or rating. Its history stays with it.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func editExercise(
        _ id: Exercise.ID, isTyping: Bool = false, _ change: (inout Exercise) throws -> Void
    ) throws -> Exercise {
        try store.transaction { transaction in
            let old = try exercise(id)
            let others = try exercises().filter { $0.id != id }
            if old.builtInName != nil { try storeBuiltInExercises(in: transaction) }
            let new = try transaction.update(id, in: WorkoutStorage.exercises) { exercise in
                try change(&exercise)
                exercise.name = try exercise.name.asName(limit: Self.nameLimit)
                exercise.cue = try exercise.cue.asNote()
                guard (0...5).contains(exercise.rating) else {
                    throw Refusal(.invalid, "A rating is 1 to 5, or 0 to clear it.")
                }
                if let other = others.first(where: { $0.name.isSameName(as: exercise.name) }) {
                    throw Refusal(
                        .conflict, "There is an exercise called \(other.name.quoted) already. Choose another name.")
                }
            }
            let rated =
                new.rating == 0
                ? "Cleared the rating of \(new.name.quoted)" : "Rated \(new.name.quoted) \(new.rating) of 5"
            transaction.name = new.rating == old.rating ? "Edited the exercise \(new.name.quoted)" : rated
            transaction.isTyping = isTyping
            return new
        }
    }

    /// Gives an exercise another place among the exercises.
    public func moveExercise(_ id: Exercise.ID, to place: Placement<Exercise.ID>) throws {
        try store.transaction("Moved \(try exercise(id).name.quoted)") { transaction in
            try storeBuiltInExercises(in: transaction)
            try transaction.move(id, in: WorkoutStorage.exercises, to: place)
        }
    }

    /// Deletes one of the user's exercises. One that has history, or is in a routine, is refused.
    public func deleteExercise(_ id: Exercise.ID) throws {
        try store.transaction { transaction in
            let exercise = try exercise(id)
            let name = exercise.name.quoted
            guard exercise.builtInName == nil else {
                throw Refusal(.conflict, "\(name) is built in. Rename it instead.")
            }
            guard try entries(of: id).count() == 0 else {
                throw Refusal(.conflict, "\(name) has history. Delete its entries first.")
            }
            if let routine = try routines().first(where: { $0.steps.contains { $0.exerciseID == id } }) {
                throw Refusal(.conflict, "\(name) is in the routine \(routine.name.quoted). Remove it there first.")
            }
            transaction.name = "Deleted the exercise \(name)"
            try transaction.remove(id, from: WorkoutStorage.exercises)
        }
    }

    private func unstoredExercises() throws -> [Exercise] {
        try Exercise.builtIn.filter { try !store.contains($0.id, in: WorkoutStorage.exercises) }
    }

    private func storeBuiltInExercises(in transaction: StoreTransaction) throws {
        for exercise in try unstoredExercises().reversed() {
            try transaction.insert(exercise, into: WorkoutStorage.exercises, at: .first)
        }
    }
}

extension [Exercise] {
    /// A built-in exercise also answers to its first name, which is the one that files have.
    package func named(_ typed: String) -> Exercise? {
        let name = typed.withoutControlCharacters.trimmingCharacters(in: .whitespaces)
        let id = UUID(uuidString: name)
        return first { $0.id == id || $0.name.isSameName(as: name) }
            ?? first { $0.builtInName?.isSameName(as: name) == true }
    }

    package func name(of id: Exercise.ID) -> String { first { $0.id == id }?.name ?? "Unknown exercise" }
}
