import Foundation

/// Who wrote an amount. With the locale, that settles one such as `1.250`.
package enum AmountSource: Sendable {
    /// Someone who writes as the locale does.
    case person
    /// A program, which may hand back what Keepsake printed.
    case script
    /// A JSON number.
    case number

    /// The decimal mark of a text that allows both.
    func decimalMark(of text: String, in currency: Currency, locale: Locale) throws -> Character {
        guard self != .number, locale.decimalMark != "." else { return "." }
        // Only with three decimals does a printed amount look like thousands.
        guard currency.decimals == 3, text.wholeMatch(of: #/\s*-?[1-9][0-9]{0,2}\.[0-9]{3}\s*/#) != nil else {
            return locale.decimalMark
        }
        guard self == .script else {
            throw Refusal(
                .invalid,
                """
                \(text.quoted) may have decimals or thousands in \(currency). Write \(text.replacing(".", with: ",")) \
                or \(text.replacing(".", with: "")).
                """, remedy: .sendNumber
            )
        }
        return "."
    }
}
