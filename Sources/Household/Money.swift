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
        return (minorUnits < 0 ? "-" : "") + padded.dropLast(decimals) + (decimals > 0 ? "." : "")
            + padded.suffix(decimals)
    }

    /// The amount as a locale writes it, such as "4,50 €".
    public func formatted(in locale: Locale) -> String {
        decimal.formatted(
            .currency(code: currency.rawValue).locale(locale).precision(.fractionLength(currency.decimals)))
    }

    /// The amount for a field, from which `init(typed:currency:locale:)` reads the same back.
    package func typed(in locale: Locale) -> String { decimalText.replacing(["."], with: [locale.decimalMark]) }

    package var decimal: Decimal { Decimal(minorUnits) / pow(10, currency.decimals) }

    package var negated: Money { Money(minorUnits: 0 &- minorUnits, currency: currency) }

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
