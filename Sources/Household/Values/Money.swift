import Foundation

/// An exact amount of one currency.
public struct Money: Hashable, Sendable, Codable {
    /// The amount in the currency's smallest unit, such as cents.
    public var minorUnits: Int64
    /// What it is counted in.
    public var currency: Currency

    /// An amount in the currency's smallest unit.
    public init(minorUnits: Int64, currency: Currency) {
        self.minorUnits = minorUnits
        self.currency = currency
    }

    /// The amount with a decimal point and all of the currency's decimals, such as `-4.50`.
    public var decimalText: String {
        let digits = String(minorUnits.magnitude)
        let decimals = currency.decimals
        let padded = String(repeating: "0", count: max(0, decimals + 1 - digits.count)) + digits
        let sign = minorUnits < 0 ? "-" : ""
        guard decimals > 0 else { return sign + padded }
        return "\(sign)\(padded.dropLast(decimals)).\(padded.suffix(decimals))"
    }

    /// The amount as a locale writes it, such as "4,50 €".
    public func formatted(in locale: Locale) -> String {
        decimal.formatted(
            .currency(code: currency.rawValue).locale(locale).precision(.fractionLength(currency.decimals)))
    }

    /// The amount for a field, from which `init(typed:currency:locale:)` reads the same back.
    package func typed(in locale: Locale) -> String { decimalText.replacing(["."], with: [locale.decimalMark]) }

    /// The amount in whole units, such as 4.5. Setting it rounds to the currency's decimals, as a bound field needs.
    ///
    /// A number that is none, or too large to hold, leaves the amount as it is.
    public var decimal: Decimal {
        get { Decimal(minorUnits) / pow(10, currency.decimals) }
        set {
            var number = newValue
            var rounded = Decimal()
            NSDecimalRound(&rounded, &number, currency.decimals, .plain)
            self = Money(exactly: rounded, currency: currency) ?? self
        }
    }

    /// Nil if the currency has fewer decimals than the number, or the number is too large to hold.
    public init?(exactly number: Decimal, currency: Currency) {
        guard let minorUnits = Int64((number * pow(10, currency.decimals)).description) else { return nil }
        self.init(minorUnits: minorUnits, currency: currency)
    }

    /// This amount, unless it is past the limits that a typed one has.
    package func withinLimits() throws -> Money { try counted(in: Currency(typed: currency.rawValue)) }

    /// The same number in another currency. One with too many decimals or digits for that is refused.
    package func counted(in currency: Currency) throws -> Money {
        try Money(typed: decimalText, currency: currency, locale: Locale(identifier: "en"))
    }

    package init(typed text: String, currency: Currency, in context: DeviceContext) throws {
        try self.init(typed: text, currency: currency, locale: context.locale, source: context.amountSource)
    }

    package var negated: Money { Money(minorUnits: 0 &- minorUnits, currency: currency) }

    package static func zero(_ currency: Currency) -> Money { Money(minorUnits: 0, currency: currency) }

    /// Stored amounts may be of any size, so a sum wraps around and never traps.
    package func adding(_ units: Int64) -> Money { Money(minorUnits: minorUnits &+ units, currency: currency) }

    package func subtracting(_ units: Int64) -> Money { Money(minorUnits: minorUnits &- units, currency: currency) }

    /// The same size, with the sign of another amount.
    package func signed(like other: Money) -> Money { other.minorUnits < 0 ? magnitude.negated : magnitude }

    package var magnitude: Money { minorUnits < 0 ? negated : self }

    /// Reads what someone typed. Either decimal mark will do, and `source` settles a case such as `1,234`.
    package init(typed text: String, currency: Currency, locale: Locale, source: AmountSource = .person) throws {
        guard let amount = AmountText(text) else {
            throw Refusal(.invalid, "\(text.quoted) is not an amount. Write it as 4.50 or 4,50.")
        }
        if let named = amount.currency(near: currency), named != currency {
            throw Refusal(.invalid, "\(text.quoted) is not in \(currency). Choose \(named) as the currency.")
        }
        let mark = try source.decimalMark(of: text, in: currency, locale: locale)
        let money = try amount.money(in: currency, decimalMark: mark)
        self = amount.sign == .minus ? money.negated : money
    }
}
