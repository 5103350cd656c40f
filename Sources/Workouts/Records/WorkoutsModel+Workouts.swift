import Foundation
import Household
import KeepsakeStore

/// A day's entries that are in no workout show as one, under the id of the first. It is stored once it is changed.
extension WorkoutsModel {
    /// The workout with this id, and its sets.
    public func workout(_ id: Workout.ID) throws -> LoggedWorkout {
        if let workout = try store.record(id, in: WorkoutStorage.workouts) {
            return LoggedWorkout(workout: workout, sets: try sets(of: id).all())
        }
        let day = try store.record(id, in: WorkoutStorage.entries).found("workout").day
        return try workouts(on: day).first { $0.sets.contains { $0.id == id } }.found("workout")
    }

    /// A day's workouts, the earliest first. Those without a start come last.
    public func workouts(on day: Day) throws -> [LoggedWorkout] {
        let workouts = try entries(on: day).grouped(by: \.workoutID).map { id, sets in
            let standIn = Workout(id: id ?? sets[0].id, day: day, personID: store.ownMark)
            return LoggedWorkout(workout: id.flatMap(readableWorkout) ?? standIn, sets: sets)
        }
        return workouts.sorted { $0.workout.start?.minutes ?? .max < $1.workout.start?.minutes ?? .max }
    }

    /// Changes a workout's name, day, start, length or note. Its sets move with it to another day.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func editWorkout(
        _ id: Workout.ID, isTyping: Bool = false, _ change: (inout Workout) throws -> Void
    ) throws -> Workout {
        try store.transaction { transaction in
            let old = try recorded(id, in: transaction)
            transaction.title = "Edited the workout of \(old.day)"
            transaction.isTyping = isTyping
            var draft = old
            try change(&draft)
            for set in try draft.day == old.day ? [] : sets(of: old.id).ids() {
                try transaction.update(set, in: WorkoutStorage.entries) { $0.day = draft.day }
            }
            return try transaction.update(old.id, in: WorkoutStorage.workouts) { workout in
                try Workout.fields.save(draft, to: &workout, replacing: old)
            }
        }
    }

    /// Deletes a workout with its sets, whether it is finished or not.
    @discardableResult
    public func deleteWorkout(_ id: Workout.ID) throws -> LoggedWorkout {
        try store.transaction { transaction in
            let logged = try workout(id)
            transaction.title = "Deleted the workout of \(logged.workout.day)"
            for set in logged.sets { try transaction.remove(set.id, from: WorkoutStorage.entries) }
            if !logged.isLoose { try transaction.remove(logged.id, from: WorkoutStorage.workouts) }
            return logged
        }
    }

    package func editWorkout(_ id: Workout.ID, typed texts: [String: String], isTyping: Bool = false) throws -> Workout
    {
        try editWorkout(id, isTyping: isTyping) { try Workout.fields.parse(texts, into: &$0, for: store) }
    }

    package func workoutID(startingWith prefix: String) throws -> Workout.ID {
        do {
            return try store.id(startingWith: prefix, in: WorkoutStorage.workouts, noun: "workout")
        } catch let refusal as Refusal where refusal.kind == .notFound {
            guard let id = try? entryID(startingWith: prefix) else { throw refusal }
            return try workout(id).id
        }
    }

    /// The latest finished workouts that are stored as such, the newest first.
    package func latestWorkouts(_ count: Int) throws -> [LoggedWorkout] {
        let own = Workout.groupPrefix(of: store.ownMark)
        let query = store.query(WorkoutStorage.workouts, where: WorkoutStorage.finished, is: own)
        return try query.reversed().limit(count).all().map {
            try LoggedWorkout(workout: $0, sets: sets(of: $0.id).all())
        }
    }

    func sets(of id: Workout.ID) -> RecordQuery<WorkoutEntry> {
        store.query(WorkoutStorage.entries).where(\.workoutID, is: id)
    }

    /// Nil also for one that cannot be read, which the store reports itself.
    func readableWorkout(_ id: Workout.ID) -> Workout? { try? store.record(id, in: WorkoutStorage.workouts) }

    /// The workout as a record, which is made if it was only a day's entries.
    func recorded(_ id: Workout.ID, in transaction: StoreTransaction) throws -> Workout {
        if let workout = try store.record(id, in: WorkoutStorage.workouts) { return workout }
        let logged = try workout(id)
        guard logged.isLoose else { return logged.workout }
        try transaction.insert(logged.workout, into: WorkoutStorage.workouts)
        for set in logged.sets {
            try transaction.update(set.id, in: WorkoutStorage.entries) { $0.workoutID = logged.id }
        }
        return logged.workout
    }

    func removeIfEmpty(_ id: Workout.ID, in transaction: StoreTransaction) throws {
        guard readableWorkout(id)?.isOpen == false else { return }
        guard try store.whole.query(WorkoutStorage.entries).where(\.workoutID, is: id).count() == 0 else { return }
        try transaction.remove(id, from: WorkoutStorage.workouts)
    }

    /// Takes an entry out of its workout, or moves a workout that has no other set.
    func settleWorkout(of entry: WorkoutEntry, movingTo day: Day, in transaction: StoreTransaction) throws {
        guard let id = entry.workoutID else { return }
        guard try sets(of: id).ids() != [entry.id] else {
            try transaction.update(id, in: WorkoutStorage.workouts) { $0.day = day }
            return
        }
        // Its id would stand for the new day's entries, but the workout that it leaves has that.
        let own = entry.id == id ? Workout(id: UUID(), day: day, personID: entry.personID) : nil
        if let own { try transaction.insert(own, into: WorkoutStorage.workouts) }
        try transaction.update(entry.id, in: WorkoutStorage.entries) { entry in
            entry.workoutID = own?.id
            entry.superset = nil
        }
    }
}
