import Foundation
import Household

/// An entry as the command line and the API give it. Scripts rely on these fields.
package struct EntryListing: Encodable, Sendable {
    package let id: UUID
    package let day: Day
    package let exercise: String
    let exerciseID: UUID
    let reps: Int?
    let kilograms: Double?
    let seconds: Int?
    let meters: Double?
    let note: String
    package let summary: String?

    init(_ entry: WorkoutEntry, named name: String, unit: WeightUnit, locale: Locale) {
        id = entry.id
        day = entry.day
        exercise = name
        exerciseID = entry.exerciseID
        note = entry.note
        reps = entry.reps
        kilograms = entry.kilograms
        seconds = entry.seconds
        meters = entry.meters
        summary = entry.figures(in: unit, locale)
    }
}
