import Foundation
import Household

extension FieldType<String?> {
    /// Blank text is kept, since for a new expense it differs from none given.
    static let category = FieldType(
        .line, isOptional: true, parse: { text, _, _ in text }, text: { name, _ in name ?? "" })
}

extension FieldType<Money> {
    static let amount = FieldType(
        .decimal,
        parse: { text, current, typed in try Money(typed: text, currency: current.currency, in: typed.context) },
        text: { money, store in money.typed(in: store.context.locale) }, accept: { try $0.withinLimits() }
    ).listed(as: \.decimalText)

    /// The number stays, unless another is typed too.
    static let currency = FieldType(
        .line,
        parse: { text, current, typed in
            let currency = try Currency(typed: text)
            guard typed.texts["amount"] == nil else { return Money(minorUnits: 0, currency: currency) }
            return try current.counted(in: currency)
        }, text: { money, _ in money.currency.rawValue }
    ).listed(as: \.currency)
}
