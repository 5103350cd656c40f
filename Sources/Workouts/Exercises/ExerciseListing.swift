import Household

/// An exercise with the muscles and the equipment that count for it.
package struct ExerciseListing: Listing {
    private let exercise: Exercise
    private let traits: ExerciseTraits

    package init(_ exercise: Exercise) {
        self.exercise = exercise
        traits = exercise.traits
    }

    package static let schemaName = "Exercise"
    package static let columns: [Column<ExerciseListing>] = [
        Column("id", \.exercise.id), Column("name", \.exercise.name), Column("cue", \.exercise.cue),
        Column("rating", \.exercise.rating), Column("muscle", \.traits.muscles.first),
        Column("muscles", \.traits.muscles), Column("equipment", \.traits.equipment),
    ]
}

package struct CatalogueListing: Listing {
    private let entry: Catalogue.Entry

    package init(_ entry: Catalogue.Entry) { self.entry = entry }

    package static let schemaName = "CatalogueEntry"
    package static let columns: [Column<Self>] = [
        Column("name", \.entry.name), Column("muscles", \.entry.traits.muscles),
        Column("equipment", \.entry.traits.equipment),
    ]
}
