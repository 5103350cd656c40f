import Foundation
import Household

/// What was done in a set, or is to be.
package protocol SetFigures {
    var reps: Int? { get }
    var kilograms: Double? { get }
    var seconds: Int? { get }
    var meters: Double? { get }
}

extension SetFigures {
    /// "8 × 60 kg", "0:30", or nil if it has no figures.
    package func figures(in unit: WeightUnit, _ locale: Locale) -> String? {
        let distance = meters.map { unit.distance(ofMeters: $0, in: locale) }
        return [load(in: unit, locale), distance, seconds?.asClock].sentence()
    }

    /// The same with a run's pace.
    package func figuresWithPace(in unit: WeightUnit, _ locale: Locale) -> String? {
        [figures(in: unit, locale), pace(in: unit)].sentence()
    }

    /// "5:12 /km", if it has a distance and a time.
    package func pace(in unit: WeightUnit) -> String? {
        guard let meters, let seconds else { return nil }
        return unit.pace(ofMeters: meters, seconds: Double(seconds))
    }

    /// The weight as it counts, within its limit whatever is stored. With an assisted exercise, less help is more.
    func load(isAssisted: Bool) -> Double {
        let weight = (kilograms ?? 0).clamped(to: -WeightUnit.limit...WeightUnit.limit)
        return isAssisted ? -abs(weight) : weight
    }

    /// Reps times kilograms.
    func volume(isAssisted: Bool) -> Double { Double(max(reps ?? 0, 0)) * max(load(isAssisted: isAssisted), 0) }

    /// The weight that one rep should be possible with, by Epley's formula. A single rep needs no estimate.
    func estimatedMax(isAssisted: Bool) -> Double? {
        let weight = load(isAssisted: isAssisted)
        guard let reps, reps > 0, weight > 0 else { return nil }
        return reps == 1 ? weight : weight * (1 + Double(reps) / 30)
    }

    /// Whether it is heavier, or else has more reps, a longer way or a longer time.
    func beats(_ other: some SetFigures, isAssisted: Bool) -> Bool {
        effort(isAssisted: isAssisted) > other.effort(isAssisted: isAssisted)
    }

    /// Weights count to ten grams, so that 100 kg and 220.46 lb are the same.
    private func effort(isAssisted: Bool) -> (Double, Int, Double, Int) {
        ((load(isAssisted: isAssisted) * 100).rounded(), reps ?? 0, meters ?? 0, seconds ?? 0)
    }

    private func load(in unit: WeightUnit, _ locale: Locale) -> String? {
        guard let kilograms else { return reps?.counting("rep").description }
        let weight = unit.weight(ofKilograms: kilograms, in: locale)
        guard let reps else { return weight }
        return "\(reps) × \(weight)"
    }
}
