import Foundation

/// A currency, by its ISO 4217 code.
public struct Currency: Hashable, Comparable, Sendable, Codable, RawRepresentable, CustomStringConvertible {
    /// The code in capitals, such as `EUR`.
    public let rawValue: String

    /// The currency with this code, in any letter case.
    public init(rawValue: String) { self.rawValue = rawValue.uppercased() }

    /// The code.
    public var description: String { rawValue }

    /// How many decimals its amounts have. Stored amounts depend on it, so it never comes from the system.
    public var decimals: Int { Self.unusualDecimals[rawValue] ?? 2 }

    /// Currencies sort by code.
    public static func < (left: Currency, right: Currency) -> Bool { left.rawValue < right.rawValue }

    /// The currencies in use today.
    package static let common = Locale.commonISOCurrencyCodes.sorted().map(Currency.init(rawValue:))

    package static let choices = common.map { Choice(name: $0.rawValue) }

    /// Nil unless the text is the code of a currency in use, or of one that was lately.
    package init?(code: String) {
        self.init(rawValue: code)
        guard Self.known.contains(self) else { return nil }
    }

    package init(typed text: String) throws {
        guard let currency = Currency(code: text.trimmingCharacters(in: .whitespaces)) else {
            throw Refusal(.invalid, "\(text.quoted) is not a currency. Give its three-letter code, such as EUR.")
        }
        self = currency
    }

    /// A language alone, as browsers often state it, stands for the country where most speak it.
    package init(of locale: Locale) {
        let currency = locale.currency ?? Locale(identifier: locale.language.maximalIdentifier).currency
        self.init(rawValue: currency?.identifier ?? "USD")
    }

    /// The euro has replaced them, and people still have statements in them.
    private static let replaced = "BGN EEK HRK LTL LVL SKK".words.map(Currency.init(rawValue:))
    private static let known = Set(common + replaced)
    private static let unusualDecimals = Dictionary(
        uniqueKeysWithValues: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".words.map { ($0, 0) }
            + "BHD IQD JOD KWD LYD OMR TND".words.map { ($0, 3) })
}
