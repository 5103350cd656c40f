import Foundation
import Household

/// Distances go with the unit of weights: kilometres with kilograms, and miles with pounds.
extension WeightUnit {
    package static let metersPerMile = 1609.344
    static let distanceLimit = 1e8

    /// Past this, a number without a unit is as likely to be metres.
    private static let bareLimit = 300.0
    private static let longUnits = ["km": 1000, "k": 1000, "mi": metersPerMile, "mile": metersPerMile]
    private static let shortUnits = ["m": 1, "yd": 0.9144]

    /// How many metres one of its distances is.
    package var meters: Double { self == .kg ? 1000 : Self.metersPerMile }

    /// What follows a distance.
    package var distanceSymbol: Message { self == .kg ? "km" : "mi" }

    package func distance(ofMeters way: Double, in locale: Locale) -> String {
        if self == .kg, way < 1000 { return "\(Self.rounded(way, in: locale)) m" }
        return "\(Self.rounded(way / meters, in: locale)) \(distanceSymbol)"
    }

    /// "5:12 /km". Nil unless the figures give a pace that anyone could keep.
    package func pace(ofMeters way: Double, seconds: Double) -> String? {
        let pace = seconds / (way / meters)
        guard (1..<86400).contains(pace) else { return nil }
        return "\(Int(pace.rounded()).asClock) /\(distanceSymbol)"
    }

    /// Nil if the text is blank or zero.
    func meters(typed text: String) throws -> Double? {
        guard !text.isBlank else { return nil }
        let spelling = text.lowercased().filter { !$0.isWhitespace }.replacing(",", with: ".")
        var digits = spelling.prefix { !$0.isLetter }
        let word = String(spelling.dropFirst(digits.count)).replacing("miles", with: "mile")
        // Nobody measures a way to the millimetre, so the mark in 1,500 m parts thousands.
        if Self.shortUnits[word] != nil, digits.dropLast(3).last == "." { digits.removeAll { $0 == "." } }
        let factor = word.isEmpty ? meters : Self.longUnits[word] ?? Self.shortUnits[word]
        guard let factor, let number = Double(digits), number >= 0 else {
            throw Refusal(.invalid, "\(text.quoted) is not a distance. Write it as 5 km, 800 m or 3.1 mi.")
        }
        guard !word.isEmpty || number <= Self.bareLimit else {
            throw Refusal(.invalid, "\(text.quoted) may be metres or \(distanceSymbol). Write the unit after it.")
        }
        return number == 0 ? nil : number * factor
    }
}
