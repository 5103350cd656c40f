import Foundation
import Household
import KeepsakeStore

/// What one person thinks of an exercise, in a household that has people. Before that, the exercise itself holds it.
///
/// It outlasts its exercise, so that it is there again if that comes back.
struct Rating: Codable, Identifiable, Hashable, Personal {
    var id = UUID.unset
    var personID: Person.ID?
    var exerciseID = UUID.unset
    var stars = 0

    /// The name is part of the stored format.
    static let list = ListDefinition("exercise-ratings", defaults: Rating())
        .belonging(to: Person.list, by: \.personID, onDelete: .refuse)
        .indexed(by: \.exerciseID)
}

extension WorkoutsModel {
    /// Stored exercises with the asker's own ratings.
    func rated(_ exercises: [Exercise]) throws -> [Exercise] {
        let ratings = Dictionary(try store.query(Rating.list).all().map { ($0.exerciseID, $0) }) { first, _ in first }
        return exercises.map { rated($0, by: ratings[$0.id]) }
    }

    func rated(_ exercise: Exercise) throws -> Exercise { rated(exercise, by: try ownRating(of: exercise.id)) }

    func ownRating(of exercise: Exercise.ID) throws -> Rating? {
        try store.query(Rating.list).where(\.exerciseID, is: exercise).first()
    }

    func rate(_ exercise: Exercise.ID, _ stars: Int, in transaction: StoreTransaction) throws {
        let newID = { try self.store.ownID(named: exercise.uuidString, in: Rating.list) }
        var rating = try ownRating(of: exercise) ?? Rating(id: newID(), personID: store.ownMark, exerciseID: exercise)
        rating.stars = stars
        try transaction.upsert(rating, into: Rating.list)
    }

    /// Takes the rating of an exercise from a store without people as the asker's, unless they have one.
    package func adoptRating(in entry: DumpEntry, through transaction: StoreTransaction) throws {
        guard case .record(WorkoutStorage.exercises.name, _, let json) = entry,
            let exercise = try? StoredValue(json: json).decode(Exercise.self), exercise.rating > 0,
            try ownRating(of: exercise.id) == nil
        else { return }
        try rate(exercise.id, exercise.rating, in: transaction)
    }

    /// The heir keeps the ratings that they have given themselves.
    func handOverRatings(_ handover: Handover) throws {
        let transaction = handover.transaction
        if let heirID = handover.heirID {
            let heir = WorkoutsModel(store.changingContext { $0.person = heirID })
            for exercise in try exercises() where try exercise.rating > 0 && heir.exercise(exercise.id).rating == 0 {
                try heir.rate(exercise.id, exercise.rating, in: transaction)
            }
        }
        try transaction.removeAll(store.query(Rating.list))
        guard store.ownMark == nil else { return }
        for exercise in try store.query(WorkoutStorage.exercises).all() where exercise.rating != 0 {
            try transaction.update(exercise.id, in: WorkoutStorage.exercises) { $0.rating = 0 }
        }
    }

    private func rated(_ stored: Exercise, by rating: Rating?) -> Exercise {
        var exercise = stored
        let foundersOwn = store.ownMark == nil ? stored.rating : 0
        exercise.rating = rating?.stars ?? foundersOwn
        return exercise
    }
}
