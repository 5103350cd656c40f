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
    package func figures(in unit: WeightUnit, _ locale: Locale) -> String? {
        let weight = kilograms.map { "\(unit.text(ofKilograms: $0, in: locale)) \(unit.rawValue)" }
        let load = reps.map { reps in weight.map { "\(reps) × \($0)" } ?? reps.counting("rep") } ?? weight
        return [load, meters.map { unit.distance(ofMeters: $0, in: locale) }, seconds?.asClock].sentence()
    }
}
