import Foundation
import Household
import KeepsakeStore

/// One exercise or set that was done.
public struct WorkoutEntry: Codable, Identifiable, Hashable, Sendable {
    /// The entry's id, which never changes.
    public internal(set) var id = UUID.unset
    /// The exercise.
    public internal(set) var exerciseID = UUID.unset
    /// The day on which the user did it. It is no instant, so travel never moves it.
    public internal(set) var day = Day.epoch
    /// How many times.
    public internal(set) var reps: Int?
    /// With what weight.
    public internal(set) var kilograms: Double?
    /// For how long.
    public internal(set) var seconds: Int?
    /// How far.
    public internal(set) var meters: Double?
    /// The user's remarks.
    public internal(set) var note = ""

    /// "8 × 60 kg", "0:30", or nil if it has no figures.
    package func figures(in unit: WeightUnit) -> String? {
        let weight = kilograms.map { "\(unit.text(ofKilograms: $0)) \(unit.rawValue)" }
        let load = reps.map { reps in weight.map { "\(reps) × \($0)" } ?? reps.counting("rep") } ?? weight
        return [load, meters.map(unit.distance(ofMeters:)), seconds?.asClock].sentence()
    }
}

/// An entry's fields as they were typed. One that is nil keeps its value, and a blank one is cleared.
public struct EntryInput: Hashable, Sendable, Codable {
    /// The exercise's name, or its id. A name that is new makes an exercise.
    public var exercise: String?
    /// `YYYY-MM-DD`, "today" or "yesterday".
    public var date: String?
    /// How many times.
    public var reps: String?
    /// In the user's unit, unless `kg` or `lb` follows.
    public var weight: String?
    /// In seconds, or as `m:ss`.
    public var seconds: String?
    /// The user's remarks.
    public var note: String?

    /// Input with an exercise, or with nothing yet.
    public init(exercise: String? = nil) { self.exercise = exercise }
}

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

    init(_ entry: WorkoutEntry, named name: String, unit: WeightUnit) {
        id = entry.id
        day = entry.day
        exercise = name
        exerciseID = entry.exerciseID
        note = entry.note
        reps = entry.reps
        kilograms = entry.kilograms
        seconds = entry.seconds
        meters = entry.meters
        summary = entry.figures(in: unit)
    }
}
