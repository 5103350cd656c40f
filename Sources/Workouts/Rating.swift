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

    /// So nobody has two for one exercise.
    static func id(of exercise: Exercise.ID, by person: Person.ID?) -> UUID {
        UUID(digestOf: Data("rating \(exercise) \(groupPrefix(of: person))".utf8))
    }
}

extension Rating {
    init(_ stars: Int, of exercise: Exercise.ID, by person: Person.ID?) {
        self.init(id: Self.id(of: exercise, by: person), personID: person, exerciseID: exercise, stars: stars)
    }
}

extension WorkoutsModel {
    /// Stored exercises with the asker's own ratings.
    func rated(_ exercises: [Exercise]) throws -> [Exercise] {
        guard try store.hasPeople() else { return exercises }
        let ratings = Dictionary(try store.query(Rating.list).all().map { ($0.exerciseID, $0) }) { first, _ in first }
        return exercises.map { rated($0, by: ratings[$0.id]) }
    }

    func rated(_ exercise: Exercise) throws -> Exercise {
        guard try store.hasPeople() else { return exercise }
        return rated(exercise, by: try store.record(Rating.id(of: exercise.id, by: store.ownMark), in: Rating.list))
    }

    /// The heir keeps the ratings that they have given themselves.
    func handOverRatings(_ handover: Handover) throws {
        if let heirID = handover.heirID {
            let heir = WorkoutsModel(store.changingContext { $0.person = heirID })
            for exercise in try exercises() where try exercise.rating > 0 && heir.exercise(exercise.id).rating == 0 {
                let rating = Rating(exercise.rating, of: exercise.id, by: heir.store.ownMark)
                try handover.transaction.upsert(rating, into: Rating.list)
            }
        }
        try handover.transaction.removeAll(store.query(Rating.list))
    }

    private func rated(_ stored: Exercise, by rating: Rating?) -> Exercise {
        var exercise = stored
        let foundersOwn = store.ownMark == nil ? stored.rating : 0
        exercise.rating = rating?.stars ?? foundersOwn
        return exercise
    }
}
