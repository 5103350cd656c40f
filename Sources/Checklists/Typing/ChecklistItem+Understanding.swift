import Foundation
import Household

extension ChecklistItem {
    /// The item that a typed line means: its day, time, repeat, reminders, tags and priority, and the rest as its name.
    package static func understanding(_ text: String, today: Day, now: TimeOfDay) -> ChecklistItem {
        var item = named(text)
        let spelled = text.words
        var name = spelled.filter { !item.takeMark($0) }
        if let (schedule, others) = TypedLine(name, today: today, now: now).reading(),
            let due = schedule.firstDue(today: today, now: now)
        {
            schedule.apply(to: &item, due: due)
            name = others
        }
        let rest = name.joined(separator: " ").trimmingCharacters(in: CharacterSet(charactersIn: " ,–"))
        guard name.count < spelled.count, !rest.isBlank else { return named(text) }
        item.name = rest.hasSuffix(" -") ? String(rest.dropLast(2)) : rest
        item.typed = Typed(text: text, day: today)
        return item
    }

    /// All of the words become its name again.
    mutating func forgetWhatWasUnderstood(of text: String) {
        name = text
        dueTime = nil
        recurrence = nil
        priority = nil
        tags = []
    }

    /// Takes a word that is a tag or a priority.
    private mutating func takeMark(_ word: String) -> Bool {
        if word.count <= 3, word.allSatisfy({ $0 == "!" }) {
            priority = .high
            return true
        }
        guard word.first == "#", word.dropFirst().first?.isLetter == true, word.count <= 100, tags.count < 100 else {
            return false
        }
        tags.append(word.trimmingCharacters(in: CharacterSet(charactersIn: "#,.")))
        return true
    }
}
