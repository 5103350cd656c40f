import Foundation
import Household

extension FieldType<Day?> {
    static let dueDay = optional(
        .day,
        parse: { text, context in
            try PhraseReader.whole(text, today: context.today) { $0.day(isExpected: true) }
                ?? Day(typed: text, in: context)
        },
        text: \.description)
}

extension FieldType<Recurrence?> {
    static let recurrence = optional(
        .line, parse: { text, context in try Recurrence(typed: text, today: context.today) }, text: \.description
    ).listed { $0?.description }
}

extension FieldType<[Reminder]?> {
    /// Blank text leaves them to follow the item's time, and "none" silences it.
    static let reminders = FieldType(
        .line, isOptional: true, parse: { text, _, _ in try reminders(typed: text) },
        text: { reminders, _ in reminders?.text ?? "" },
        accept: { reminders in
            guard reminders?.count ?? 0 <= Reminder.countLimit else {
                throw Refusal(.tooLarge, "An item has at most \(Reminder.countLimit) reminders.")
            }
            return reminders?.ordered
        })

    private static func reminders(typed text: String) throws -> [Reminder]? {
        guard !text.isBlank else { return nil }
        guard !text.trimmed.isSameName(as: [Reminder]().text) else { return [] }
        guard let found = PhraseReader.whole(text, { $0.reminders() }) else {
            throw Refusal(
                .invalid,
                """
                \(text.quoted) is not a reminder. Write it as “at the time, 2 hours before, 3 days before”, up to \
                \(Reminder.dayLimit) days, or as “none”.
                """)
        }
        return found
    }
}

extension [Reminder] {
    /// As it can be typed.
    package var text: String { isEmpty ? "none" : map(\.description).joined(separator: ", ") }
}

extension FieldType<[String]> {
    static let tags = FieldType(
        .line, isOptional: true, parse: { text, _, _ in text.replacing(",", with: " ").words },
        text: { tags, _ in tags.joined(separator: " ") }, accept: singleWords)

    private static func singleWords(of tags: [String]) throws -> [String] {
        let words = tags.flatMap { $0.unicodeScalars.split(whereSeparator: \.properties.isWhitespace) }
        let bare = words.map { word in String(word.drop { $0 == "#" }) }.filter { !$0.isBlank }
        let distinct = try bare.map { try $0.asName(limit: 100) }.distinct { $0.lowercased() }
        guard distinct.count <= 100 else { throw Refusal(.tooLarge, "An item has at most 100 tags.") }
        return distinct
    }
}

extension FieldType<Checklist.Icon> {
    static let icon = named(among: Checklist.Icon.choices, noun: "icon")
}
