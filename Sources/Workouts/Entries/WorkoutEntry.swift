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
    package var personID: Person.ID?

    /// "8 × 60 kg", "0:30", or nil if it has no figures.
    package func figures(in unit: WeightUnit, _ locale: Locale) -> String? {
        let distance = meters.map { unit.distance(ofMeters: $0, in: locale) }
        return [load(in: unit, locale), distance, seconds?.asClock].sentence()
    }

    private func load(in unit: WeightUnit, _ locale: Locale) -> String? {
        guard let kilograms else { return reps?.counting("rep").description }
        let weight = "\(unit.text(ofKilograms: kilograms, in: locale)) \(unit.symbol)"
        guard let reps else { return weight }
        return "\(reps) × \(weight)"
    }
}

extension WorkoutEntry: Personal {
    package static let fields = Fields(of: WorkoutEntry(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<WorkoutEntry, EntryDraft>] {
        switch key {
        case .id, .meters, .personID: []
        case .exerciseID:
            [
                Field(
                    "exercise", \.exerciseID, draft: \.exerciseID, as: .exercise, label: "Exercise",
                    help: "The exercise's name", listedAs: "exerciseID")
            ]
        case .day:
            [
                Field(
                    "date", \.day, draft: \.day, as: .day, label: "Day", help: "YYYY-MM-DD, today or yesterday",
                    listedAs: "day")
            ]
        case .reps: [Field("reps", \.reps, draft: \.reps, as: .reps, label: "Reps", help: "How many times")]
        case .kilograms:
            [
                Field(
                    "weight", \.kilograms, draft: \.kilograms, as: .weight, label: "Weight", help: WeightUnit.help,
                    listedAs: "kilograms")
            ]
        case .seconds:
            [
                Field(
                    "seconds", \.seconds, draft: \.seconds, as: .duration, label: "Time",
                    help: "How long, such as 45 or 1:30")
            ]
        case .note: [Field("note", \.note, draft: \.note, as: .note, label: "Note", help: "A remark")]
        }
    }
}
