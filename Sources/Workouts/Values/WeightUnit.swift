import Foundation
import Household

/// The unit in which weights are typed and shown. They are stored in kilograms.
public enum WeightUnit: String, Codable, CaseIterable, Sendable {
    /// Kilograms, with distances in kilometres.
    case kg
    /// Pounds, with distances in miles.
    case lb

    static let limit = 10_000.0
    static let help = "Such as 60kg or 135lb. Without a unit, in that of the settings"

    /// The unit that follows a typed weight.
    init?(named text: String) {
        let word = text.lowercased().filter(\.isLetter)
        self.init(rawValue: word == "lbs" ? "lb" : word)
    }

    /// How many kilograms one of it is.
    public var kilograms: Double { self == .kg ? 1 : 0.45359237 }

    /// A weight in this unit, to two decimals at most and without the unit's name.
    public func text(ofKilograms weight: Double, in locale: Locale) -> String {
        Self.rounded(weight / kilograms, in: locale)
    }

    /// The same with the unit's name.
    package func weight(ofKilograms weight: Double, in locale: Locale) -> String {
        "\(text(ofKilograms: weight, in: locale)) \(symbol)"
    }

    /// A sum of weights, in whole units.
    package func total(ofKilograms weight: Double, in locale: Locale) -> Message {
        let whole = Int((weight / kilograms).clamped(to: 0...1e15).rounded())
        return "\(whole.formatted(.number.locale(locale))) \(symbol)"
    }

    /// Nil if the text is blank or zero.
    package func kilograms(typed text: String) throws -> Double? {
        guard !text.isBlank else { return nil }
        guard !text.contains(/^\s*[1-9],\d{3}(?!\d)/) else {
            throw Refusal(.invalid, "The comma in \(text.quoted) may part thousands. Leave it out, or write a point.")
        }
        let unit = text.contains(where: \.isLetter) ? WeightUnit(named: text) : self
        guard let unit, let number = Double(text.filter { !$0.isLetter && !$0.isWhitespace }.replacing(",", with: ".")),
            abs(number) <= Self.limit
        else {
            throw Refusal(.invalid, "\(text.quoted) is not a weight. Write it as 62.5, 62.5 kg or 135 lb.")
        }
        return number == 0 ? nil : number * unit.kilograms
    }

    static func rounded(_ number: Double, in locale: Locale) -> String {
        let text = String((number * 100).rounded() / 100)
        return text.hasSuffix(".0") ? String(text.dropLast(2)) : text.replacing(["."], with: [locale.decimalMark])
    }
}

extension WeightUnit: Labeled {
    package var label: Message { self == .kg ? "Kilograms" : "Pounds" }

    /// What follows a weight.
    package var symbol: Message { self == .kg ? "kg" : "lb" }
}
