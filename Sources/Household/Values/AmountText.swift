import Foundation

/// An amount as people and banks write it, before its decimal mark and currency are known.
package struct AmountText: Sendable {
    package enum Sign: Sendable {
        case none, plus, minus
        /// `CR` or `DR` beside the number.
        case credit, debit
    }

    /// With this many digits at most, the sum of a million amounts still fits 64 bits.
    private static let digitLimit = 12
    private static let minusSigns = "-−–(▲△"

    package private(set) var sign = Sign.none
    private let text: String
    private let number: WrittenNumber
    private var currencies: [Currency] = []

    /// - Parameter isInStatement: Whether a lone D or C beside the number is a direction. Typed, it may mean cents.
    package init?(_ text: String, isInStatement: Bool = false) {
        self.text = text
        guard text.utf8.count < 60 else { return nil }
        let scalars = Self.plain(text).unicodeScalars
        guard var start = scalars.firstIndex(where: \.isASCIIDigit), let last = scalars.lastIndex(where: \.isASCIIDigit)
        else { return nil }
        // "$.23" starts at its point, and "Rs.23" does not.
        if let mark = scalars[..<start].last, mark == "." || mark == ",",
            scalars[..<start].dropLast().last?.properties.isAlphabetic != true
        {
            start = scalars.index(before: start)
        }
        guard let number = WrittenNumber(scalars[start...last]) else { return nil }
        self.number = number
        for affix in [scalars[..<start], scalars[last...].dropFirst()] where !affix.isEmpty {
            guard read(affix: Substring(affix), isInStatement: isInStatement) else { return nil }
        }
    }

    /// The decimal mark, if only one reading is possible. `1,234` and `12` say nothing.
    package var decimalMark: Character? { number.decimalMark }

    /// Whether its value depends on which mark is the decimal one.
    package var isAmbiguous: Bool { decimalMark == nil && number.lastMark != nil }

    package var isZero: Bool { number.isZero }

    /// How many digits follow its decimal mark, if it is certain to have one.
    package var decimals: Int { decimalMark.map(number.decimals) ?? 0 }

    /// Whether it has more than digits, as an account or cheque number has not.
    package var looksLikeMoney: Bool { sign != .none || namesCurrency || number.lastMark != nil }

    package var namesCurrency: Bool { !currencies.isEmpty }

    /// The currency that it names. A symbol that several share stands for `usual`, if that is one of them.
    package func currency(near usual: Currency) -> Currency? { currencies.contains(usual) ? usual : currencies.first }

    /// Its size, without the sign.
    ///
    /// - Parameters:
    ///   - assumed: The decimal mark to use if the text allows both.
    ///   - rounds: Whether decimals that the currency lacks are rounded away, and not refused.
    package func money(in currency: Currency, decimalMark assumed: Character, rounds: Bool = false) throws -> Money {
        let mark = decimalMark ?? assumed
        guard rounds || fits(currency, decimalMark: mark) else {
            throw Refusal(
                .invalid,
                """
                \(text.quoted) has more decimals than \(currency), which has \(currency.decimals). \
                Check the amount and the currency.
                """
            )
        }
        let unit = WrittenNumber.powerOfTen(6 - currency.decimals)
        guard let size = number.millionths(decimalMark: mark), size / unit < WrittenNumber.powerOfTen(Self.digitLimit)
        else {
            throw Refusal(.tooLarge, "\(text.quoted) is too large. An amount has at most \(Self.digitLimit) digits.")
        }
        return Money(minorUnits: (size + unit / 2) / unit, currency: currency)
    }

    /// Whether the currency has all of its decimals.
    package func fits(_ currency: Currency, decimalMark assumed: Character) -> Bool {
        number.significantDecimals(decimalMark: decimalMark ?? assumed) <= currency.decimals
    }

    /// Its value in millionths, with the sign. Nil if it is too large for money.
    package func millionths(decimalMark assumed: Character) -> Int64? {
        number.millionths(decimalMark: decimalMark ?? assumed).map { sign == .minus || sign == .debit ? -$0 : $0 }
    }

    /// Its signed value, near enough to compare columns.
    package var estimate: Double { Double(millionths(decimalMark: ".") ?? 0) / 1e6 }

    /// With ordinary digits for wide ones, and without an exponent.
    private static func plain(_ text: String) -> String {
        // Wide forms start with this byte.
        if text.utf8.contains(0xEF) { return text.precomposedStringWithCompatibilityMapping }
        // A spreadsheet may save 1.25E+02. The zeros after it show that its point is a decimal one.
        let end = text.utf8.suffix(4)
        guard end.first.map({ $0 | 0x20 }) == UInt8(ascii: "e"), end.contains(where: { $0 == 0x2B || $0 == 0x2D }),
            let number = Double(text.replacing(",", with: ".")), abs(number) < 1e15
        else { return text }
        return String(format: "%.6f", number)
    }

    private mutating func read(affix: Substring, isInStatement: Bool) -> Bool {
        // No sign and currency are so long, and a table has many texts with a number in them.
        guard affix.utf8.count(where: { $0 != 0x20 }) <= 18 else { return false }
        guard affix != "-" else {
            sign = .minus
            return true
        }
        // "12,-" is a whole amount, not a negative one.
        let affix = affix.hasPrefix(",-") || affix.hasPrefix(".-") ? affix.dropFirst(2) : affix
        // A program that puts a minus before a negative number means a positive one.
        if affix.hasPrefix("--") || affix.contains("+") {
            sign = .plus
        } else if affix.contains(where: Self.minusSigns.contains) {
            sign = .minus
        }
        let words = affix.lowercased().split { $0.isWhitespace || Self.minusSigns.contains($0) || "+).,".contains($0) }
        for word in words {
            switch word {
            case "cr": sign = .credit
            case "dr": sign = .debit
            case "c" where isInStatement: sign = .credit
            case "d" where isInStatement, "db" where isInStatement: sign = .debit
            default:
                currencies = Currency.meanings(of: String(word))
                guard namesCurrency else { return false }
            }
        }
        return true
    }
}

extension Unicode.Scalar {
    package var isASCIIDigit: Bool { value &- 0x30 < 10 }
}
