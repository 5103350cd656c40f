import Foundation
import Household

/// The unit in which weights are typed and shown. They are stored in kilograms.
public enum WeightUnit: String, Codable, CaseIterable, Sendable {
    /// Kilograms, with distances in kilometres.
    case kg
    /// Pounds, with distances in miles.
    case lb

    package static let metersPerMile = 1609.344
    static let limit = 10_000.0
    static let help = "Such as 60kg or 135lb. Without a unit, in that of the settings"

    /// How many kilograms one of it is.
    public var kilograms: Double { self == .kg ? 1 : 0.45359237 }

    /// A weight in this unit, to two decimals at most and without the unit's name.
    public func text(ofKilograms weight: Double, in locale: Locale) -> String {
        Self.rounded(weight / kilograms, in: locale)
    }

    func distance(ofMeters meters: Double, in locale: Locale) -> String {
        if self == .lb { return "\(Self.rounded(meters / Self.metersPerMile, in: locale)) mi" }
        if meters < 1000 { return "\(Self.rounded(meters, in: locale)) m" }
        return "\(Self.rounded(meters / 1000, in: locale)) km"
    }

    /// Nil if the text is blank or zero.
    func kilograms(typed text: String) throws -> Double? {
        guard !text.isBlank else { return nil }
        let word = text.lowercased().filter(\.isLetter)
        let unit = word.isEmpty ? self : ["kg": WeightUnit.kg, "lb": .lb, "lbs": .lb][word]
        guard let unit, let number = Double(text.filter { !$0.isLetter && !$0.isWhitespace }.replacing(",", with: ".")),
            abs(number) <= Self.limit
        else {
            throw Refusal(.invalid, "\(text.quoted) is not a weight. Write it as 62.5, 62.5 kg or 135 lb.")
        }
        return number == 0 ? nil : number * unit.kilograms
    }

    private static func rounded(_ number: Double, in locale: Locale) -> String {
        let text = String((number * 100).rounded() / 100)
        return text.hasSuffix(".0") ? String(text.dropLast(2)) : text.replacing(["."], with: [locale.decimalMark])
    }
}

extension WeightUnit: Labeled {
    package var label: Message { self == .kg ? "Kilograms" : "Pounds" }

    /// What follows a weight.
    package var symbol: Message { self == .kg ? "kg" : "lb" }
}
