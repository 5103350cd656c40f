import Foundation
import Household

/// How to load a bar, with the plates that gyms have in one unit. The page's `plates.js` does the same.
public struct Plates: Hashable, Sendable, Encodable {
    /// The bar's own weight, in the unit.
    public let bar: Double
    /// The plates for each side, the heaviest first, in the unit.
    public let perSide: [Double]
    /// How much of the weight no plates make up, in the unit. It is negative if the bar alone is heavier.
    public let rest: Double

    /// Loads a bar as near to a weight as it can be without going over.
    ///
    /// - Parameter bar: Its weight in kilograms, if it is not the usual 20 kg or 45 lb.
    public init(forKilograms weight: Double, in unit: WeightUnit, bar: Double? = nil) {
        let hundredths = { (kilograms: Double) in
            (kilograms.clamped(to: 0...WeightUnit.limit) / unit.kilograms * 100).rounded()
        }
        let barWeight = bar.map(hundredths) ?? unit.bar * 100
        var left = hundredths(weight) - barWeight
        var perSide: [Double] = []
        for plate in unit.plates {
            while left >= plate * 200 {
                perSide.append(plate)
                left -= plate * 200
            }
        }
        self.bar = barWeight / 100
        self.perSide = perSide
        rest = left / 100
    }

    package func text(in unit: WeightUnit, _ locale: Locale) -> Message {
        let weight = { (number: Double) in "\(WeightUnit.rounded(number, in: locale)) \(unit.symbol)" }
        guard rest >= 0 else { return "Less than the bar of \(weight(bar))" }
        let plates = perSide.map { WeightUnit.rounded($0, in: locale) }.joined(separator: " + ")
        return Message(joining: [
            perSide.isEmpty ? nil : "Each side: \(plates)", "Bar: \(weight(bar))",
            rest > 0 ? "\(weight(rest)) short" : nil,
        ])
    }
}

extension WeightUnit {
    /// The usual bar and plates, in this unit.
    package var bar: Double { self == .kg ? 20 : 45 }
    package var plates: [Double] { self == .kg ? [25, 20, 15, 10, 5, 2.5, 1.25] : [45, 35, 25, 10, 5, 2.5] }

    /// The nearest weight that a pair of the smallest plates can make, in kilograms.
    func loadable(_ weight: Double) -> Double {
        let step = (plates.min() ?? 1) * 2
        return (weight / kilograms / step).rounded() * step * kilograms
    }
}

extension WorkoutsModel {
    /// The plates are those of the unit that the weight is typed in.
    package func plates(typed weight: String, bar: String?) throws -> (plates: Plates, unit: WeightUnit) {
        let unit = try WeightUnit(named: weight) ?? weightUnit()
        let barWeight = try bar.map { try unit.kilograms(typed: $0) ?? 0 }
        return (Plates(forKilograms: try unit.kilograms(typed: weight) ?? 0, in: unit, bar: barWeight), unit)
    }
}
