import Household

extension FieldType<CardColor> {
    static let color = FieldType(
        .line, parse: { text, _, _ in try CardColor(typed: text) }, text: { color, _ in color.rawValue })
}

extension FieldType<String> {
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
