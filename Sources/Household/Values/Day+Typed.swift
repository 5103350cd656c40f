import Foundation

extension Day {
    /// Reads a day that someone typed: `YYYY-MM-DD`, "today", "tomorrow" or "yesterday". A person may also use the
    /// locale's words for these, and its numeric dates.
    package init(typed text: String, in context: DeviceContext) throws {
        let word = text.trimmingCharacters(in: .whitespaces).lowercased()
        let plain = Day(word) ?? Self.named(word, in: context)
        guard let day = plain ?? Self.numeric(word, in: context) else {
            throw Refusal(.invalid, "\(text.quoted) is not a day. Write it as YYYY-MM-DD, such as \(context.today).")
        }
        self = day
    }

    /// Their distance from today.
    private static let englishNames = ["yesterday": -1, "today": 0, "tomorrow": 1]
    private static let localNames: [Locale.LanguageCode?: [String: Int]] = [
        .german: ["gestern": -1, "heute": 0, "morgen": 1],
        .french: ["hier": -1, "aujourd'hui": 0, "demain": 1],
        .spanish: ["ayer": -1, "hoy": 0, "manana": 1],
    ]

    private static func named(_ word: String, in context: DeviceContext) -> Day? {
        let names = localNames[context.typingLocale?.language.languageCode]
        guard let distance = englishNames[word] ?? names?[word.plainlySpelled] else { return nil }
        return Day(number: context.today.number + distance)
    }

    private static func numeric(_ word: String, in context: DeviceContext) -> Day? {
        guard let locale = context.typingLocale, let date = NumericDate(word, locale: locale) else { return nil }
        let today = context.today
        guard let day = Day(year: date.year ?? today.year, month: date.month, day: date.day) else { return nil }
        // In January, "24.12." may be the one that has just passed.
        let isNearest = abs(day.number - today.number) <= 182
        return date.year != nil || isNearest ? day : nil
    }
}

extension String {
    /// In lower case, without accents, and with a straight apostrophe.
    package var plainlySpelled: String {
        let lower = lowercased()
        guard !lower.allSatisfy(\.isASCII) else { return lower }
        return lower.replacing("’", with: "'").replacing("ß", with: "ss")
            .folding(options: .diacriticInsensitive, locale: nil)
    }
}
