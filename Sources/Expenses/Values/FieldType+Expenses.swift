import Foundation
import Household

extension FieldType<String?> {
    /// Blank text is kept, since for a new expense it differs from none given.
    static let category = FieldType(
        .line, isOptional: true, parse: { text, _, _ in text }, text: { name, _ in name ?? "" })

    static let account = optionalName(limit: ExpenseSetup.nameLimit)
    static let payee = optionalName(limit: String.nameLimit)

    private static func optionalName(limit: Int) -> FieldType {
        FieldType(
            .line, isOptional: true, parse: { text, _, _ in text.isBlank ? nil : text },
            text: { name, _ in name ?? "" },
            accept: { name in name?.isBlank == false ? try name?.asName(limit: limit) : nil })
    }
}

extension FieldType<Money?> {
    static let charged = FieldType(
        .decimal, isOptional: true,
        parse: { text, current, typed in
            guard !text.isBlank, text != "none" else { return nil }
            let currency = try current?.currency ?? ExpensesModel(typed.store).currency()
            return try Money(typedSum: text, currency: currency, in: typed.context).magnitude
        }, text: { money, store in money?.typed(in: store.context.locale) ?? "" }, accept: { try $0?.withinLimits() }
    ).listed { $0?.decimalText }
}

extension FieldType<Money> {
    static let amount = FieldType(
        .decimal,
        parse: { text, current, typed in try Money(typedSum: text, currency: current.currency, in: typed.context) },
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
