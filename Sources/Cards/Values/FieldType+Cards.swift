import Household

extension FieldType<CardColor> {
    static let color = FieldType(
        .line, parse: { text, _, _ in try CardColor(typed: text) }, text: { color, _ in color.rawValue })
}

extension FieldType<CardSide> {
    static let side = named(among: CardSide.choices, noun: "side")
}

extension FieldType<String?> {
    static let palette = FieldType(
        .choice(CardPalette.choices), parse: { text, current, _ in text.isEmpty ? current : text },
        text: { name, _ in name ?? "" }, accept: { name in try name.map { try CardPalette.named($0).name } })
}

extension FieldType<Int> {
    static let level = FieldType(
        .whole,
        parse: { text, _, _ in
            guard let level = Int(text) else { throw notALevel(text) }
            return level
        }, text: { level, _ in String(level) },
        accept: { level in
            guard CardElement.levels.contains(level) else { throw notALevel(String(level)) }
            return level
        })

    private static func notALevel(_ text: String) -> Refusal {
        Refusal(.invalid, "\(text.quoted) is no level. Write a whole number from -100 to 100.")
    }
}

extension FieldType<Double?> {
    static let letterSize = FieldType(
        .decimal, isOptional: true,
        parse: { text, _, _ in
            guard !text.isBlank, text.lowercased() != "none" else { return nil }
            guard let size = Double(text) else { throw notASize(text) }
            return size
        }, text: { size, _ in size.map { String($0) } ?? "" },
        accept: { size in
            if let size, !CardElement.sizes.contains(size) { throw notASize(String(size)) }
            return size
        })

    private static func notASize(_ text: String) -> Refusal {
        Refusal(.invalid, "\(text.quoted) is no size for letters. Write a number from 20 to 400, or none.")
    }
}

extension CardElement {
    package static let levels = -100...100
    package static let sizes = 20.0...400
}

extension FieldType<String> {
    static let cardName = verbatim(.line) { $0.isBlank ? "" : try $0.asName(limit: 200) }
    static let cardText = verbatim(.note) { try $0.asCardText() }
}

extension String {
    package static let cardTextLimit = 2000

    func asCardText() throws -> String {
        guard unicodeScalars.count <= Self.cardTextLimit else {
            throw Refusal(.tooLarge, "A text has at most \(Self.cardTextLimit.grouped) characters. Shorten it.")
        }
        guard !isBlank else { throw Refusal(.invalid, "A text cannot be blank. Type something, or delete it.") }
        return try asNote()
    }
}
