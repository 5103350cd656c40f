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
    private static let groupMarks: Set<Character> = [" ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’"]
    /// The currencies that a symbol may stand for, the likeliest first.
    private static let symbols: [String: [String]] = [
        "€": "EUR", "£": "GBP EGP", "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD UYU", "¥": "JPY CNY",
        "￥": "JPY CNY",
        "₹": "INR", "rs": "INR PKR LKR NPR", "₩": "KRW", "₽": "RUB", "руб": "RUB", "₴": "UAH", "грн": "UAH", "₺": "TRY",
        "tl": "TRY", "₪": "ILS", "₫": "VND", "฿": "THB", "₱": "PHP", "₦": "NGN", "zł": "PLN", "kč": "CZK", "ft": "HUF",
        "kr": "SEK NOK DKK ISK", "fr": "CHF", "lei": "RON", "r$": "BRL", "us$": "USD", "ca$": "CAD", "c$": "CAD",
        "a$": "AUD", "nz$": "NZD", "s$": "SGD", "hk$": "HKD", "rm": "MYR", "rp": "IDR", "円": "JPY", "元": "CNY",
        "원": "KRW",
    ].mapValues(\.words)

    package private(set) var sign = Sign.none
    private let text: String
    private var currencies: [String] = []
    /// The runs of digits, and the marks between them.
    private var runs = [""]
    private var marks: [Character] = []

    package init?(_ text: String) {
        self.text = text
        let text = Self.withoutExponent(text)
        guard text.utf8.count < 60, var start = text.firstIndex(where: \.isASCIIDigit),
            let last = text.lastIndex(where: \.isASCIIDigit)
        else { return nil }
        // "$.23" starts at its point, and "Rs.23" does not.
        if let mark = text[..<start].last, ".,".contains(mark), text[..<start].dropLast().last?.isLetter != true {
            start = text.index(before: start)
        }
        for character in text[start...last] {
            if character.isASCIIDigit {
                runs[runs.count - 1].append(character)
            } else if character == "." || character == "," || Self.groupMarks.contains(character) {
                marks.append(character)
                runs.append("")
            } else {
                return nil
            }
        }
        guard read(affix: text[..<start]), read(affix: text[last...].dropFirst()), fits(".") || fits(",") else {
            return nil
        }
    }

    /// The decimal mark, if only one reading is possible. `1,234` and `12` say nothing.
    package var decimalMark: Character? {
        guard fits(".") != fits(",") else { return nil }
        return fits(".") ? "." : ","
    }

    /// Whether its value depends on which mark is the decimal one.
    package var isAmbiguous: Bool { decimalMark == nil && marks.contains { $0 == "." || $0 == "," } }

    package var isZero: Bool { runs.allSatisfy { $0.allSatisfy { $0 == "0" } } }

    /// Whether it has more than digits, as an account or cheque number has not.
    package var looksLikeMoney: Bool {
        sign != .none || !currencies.isEmpty || marks.contains { $0 == "." || $0 == "," }
    }

    /// The currency that it names. A symbol that several share stands for `usual`, if that is one of them.
    package func currency(near usual: Currency) -> Currency? {
        currencies.contains(usual.rawValue) ? usual : currencies.first.map(Currency.init(rawValue:))
    }

    /// Its size, without the sign.
    ///
    /// - Parameter assumed: The decimal mark to use if the text allows both.
    package func money(in currency: Currency, decimalMark assumed: Character) throws -> Money {
        let hasFraction = marks.last == decimalMark ?? assumed
        let fraction = hasFraction ? runs.last ?? "" : ""
        guard fraction.dropFirst(currency.decimals).allSatisfy({ $0 == "0" }) else {
            throw Refusal(
                .invalid,
                """
                \(text.quoted) has more decimals than \(currency), which has \(currency.decimals). \
                Check the amount and the currency.
                """
            )
        }
        let digits = (runs.dropLast(hasFraction ? 1 : 0).joined() + (fraction + "000").prefix(currency.decimals)).drop {
            $0 == "0"
        }
        guard digits.count <= Self.digitLimit else {
            throw Refusal(.tooLarge, "\(text.quoted) is too large. An amount has at most \(Self.digitLimit) digits.")
        }
        return Money(minorUnits: Int64(digits) ?? 0, currency: currency)
    }

    /// Its signed value, near enough to compare columns.
    package var estimate: Double {
        let hasFraction = marks.last == decimalMark ?? "."
        let decimals = hasFraction ? runs[runs.count - 1].count : 0
        let size = (Double(runs.joined()) ?? 0) / pow(10, Double(decimals))
        return sign == .minus || sign == .debit ? -size : size
    }

    /// A spreadsheet may save 1.25E+02. The zeros after it show that its point is a decimal one.
    private static func withoutExponent(_ text: String) -> String {
        let end = text.utf8.suffix(4)
        guard end.first.map({ $0 | 0x20 }) == UInt8(ascii: "e"), end.contains(where: { $0 == 0x2B || $0 == 0x2D }),
            let number = Double(text.replacing(",", with: ".")), abs(number) < 1e15
        else { return text }
        return String(format: "%.6f", number)
    }

    private func fits(_ decimalMark: Character) -> Bool {
        let hasFraction = marks.last == decimalMark
        let groups = runs.dropLast(hasFraction ? 1 : 0)
        let separators = marks.dropLast(hasFraction ? 1 : 0)
        guard let separator = separators.first else { return true }
        // Indian numbers have groups of two before the last.
        return separator != decimalMark && separators.allSatisfy { $0 == separator } && (1...3).contains(runs[0].count)
            && runs[0].first != "0" && groups.last?.count == 3
            && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
    }

    private mutating func read(affix: Substring) -> Bool {
        guard !affix.isEmpty else { return true }
        // "12,-" is a whole amount, not a negative one.
        let affix = affix.hasPrefix(",-") || affix.hasPrefix(".-") ? affix.dropFirst(2) : affix
        if affix.contains(where: "-−–(".contains) { sign = .minus } else if affix.contains("+") { sign = .plus }
        for word in affix.lowercased().split(whereSeparator: { $0.isWhitespace || "+-−–().,".contains($0) }) {
            if let direction = ["cr": Sign.credit, "dr": .debit][word] {
                sign = direction
            } else if let named = Self.symbols[String(word)] {
                currencies = named
            } else if word.count == 3, let currency = Currency(code: String(word)) {
                currencies = [currency.rawValue]
            } else {
                return false
            }
        }
        return true
    }
}
