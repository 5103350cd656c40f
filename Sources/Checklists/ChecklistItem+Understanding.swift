import Foundation
import Household

extension ChecklistItem {
    /// The item that a typed line means: its day, time, repeat, tags and priority, and the rest as its name.
    static func understanding(_ text: String, in context: DeviceContext) -> ChecklistItem {
        var item = named(text)
        let spelled = text.words
        let words = DayPhrase.words(of: text)
        let today = context.today
        var name = [String]()
        var offset = 0
        while offset < words.count {
            let length = item.take(words[offset...], spelled: spelled[offset], today: today)
            if length == 0 { name.append(spelled[offset]) }
            offset += max(length, 1)
        }
        guard name.count < words.count, !name.joined().isBlank else { return named(text) }
        item.name = name.joined(separator: " ")
        if item.due == nil, item.time != nil || item.recurrence != nil {
            let now = TimeOfDay(of: context.clock(), in: context.timeZone)
            let isPast = item.time.map { $0 < now } ?? false
            let start = isPast ? today.adding(days: 1) : today
            item.due = item.recurrence?.first(from: start) ?? start
        }
        item.typed = Typed(text: text, day: today)
        return item
    }

    /// All of the words become its name again.
    mutating func forgetWhatWasUnderstood(of text: String) {
        name = text
        due = nil
        time = nil
        recurrence = nil
        priority = nil
        tags = []
    }

    /// Takes the phrase that the words start with, unless it has one of that kind. Returns how many words that was.
    private mutating func take(_ words: ArraySlice<String>, spelled: String, today: Day) -> Int {
        if spelled.count <= 3, spelled.allSatisfy({ $0 == "!" }) {
            priority = .high
            return 1
        }
        if spelled.first == "#", spelled.dropFirst().first?.isLetter == true, spelled.count <= 100, tags.count < 100 {
            tags.append(spelled.trimmingCharacters(in: CharacterSet(charactersIn: "#,.")))
            return 1
        }
        if recurrence == nil, let (found, length) = Recurrence.match(words) {
            recurrence = found
            return length
        }
        if due == nil, let (found, length) = DayPhrase.match(words, today: today) {
            due = found
            return length
        }
        // "At 3.50" is more likely a price.
        for length in [3, 2] where time == nil && words.first == "at" && words.count >= length {
            let text = words.prefix(length).dropFirst().joined(separator: " ")
            guard text.contains(":") || text.hasSuffix("m") || text == "noon",
                let found = TimeOfDay(rawValue: text == "noon" ? "12pm" : text)
            else { continue }
            time = found
            return length
        }
        return 0
    }
}
