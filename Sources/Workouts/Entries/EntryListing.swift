import Foundation
import Household

package struct EntryListing: Listing {
    package let entry: WorkoutEntry
    package let exercise: String
    /// Its figures in words.
    package let summary: String?

    init(_ entry: WorkoutEntry, named name: String, unit: WeightUnit, locale: Locale) {
        self.entry = entry
        exercise = name
        summary = entry.figures(in: unit, locale)
    }

    package static let schemaName = "Workout"
    package static let columns: [Column<EntryListing>] =
        [
            Column("id", \.entry.id), Column("exercise", \.exercise), Column("meters", \.entry.meters),
            Column("summary", \.summary),
        ]
        + WorkoutEntry.fields.columns(of: \.entry)
}
