import Checklists
import Household

/// One line of a Markdown task list, with the emoji fields of Obsidian's Tasks.
enum MarkdownTask {
    private static let format = "markdown"
    private static let priorities: KeyValuePairs<Unicode.Scalar, ChecklistItem.Priority> = [
        "⏫": .high, "🔼": .medium, "🔽": .low, "🔺": .high, "⏬": .low,
    ]
    private static let dated = Set("📅⏳🛫➕✅❌".unicodeScalars)

    /// The mark in the box and the text after it, if the text starts with a box.
    static func box(in text: some StringProtocol) -> (mark: Character, rest: String)? {
        let start = Array(text.prefix(4))
        guard start.count >= 3, start[0] == "[", start[2] == "]", start.count == 3 || start[3].isWhitespace else {
            return nil
        }
        return (start[1], String(text.dropFirst(3)))
    }

    static func item(mark: Character, text: String, remarks: inout [Message]) throws -> ChecklistItem {
        var item = ChecklistItem.named("")
        var plain = [String]()
        var kept = "xX ".contains(mark) ? [] : ["[\(mark)]"]
        item.isChecked = "xX-".contains(mark)
        var words = spaced(text).words[...]
        while let word = words.popFirst() {
            let sign = sign(word)
            let next = words.first ?? ""
            if let priority = priorities.first(where: { $0.key == sign }) {
                item.priority = priority.value
            } else if let sign, dated.contains(sign), next.first?.isNumber == true,
                DateText(next) != nil || next.count == 10
            {
                if sign == "📅" { item.due = try TaskList.day(next) } else { kept.append("\(word) \(next)") }
                words.removeFirst()
            } else if sign == "⏰", let time = TimeOfDay(rawValue: next) {
                item.time = time
                words.removeFirst()
            } else if sign == "🔁", next.lowercased() == "every" {
                let rule = words.prefix { self.sign($0) == nil && tag($0) == nil }
                words = words.dropFirst(rule.count)
                item.recurrence = Recurrence(phrase: rule.joined(separator: " "))
                if item.recurrence != nil { continue }
                kept.append(([word] + rule).joined(separator: " "))
                remarks.append(TaskList.unknownRepeat(rule.joined(separator: " ")))
            } else {
                plain.append(word)
            }
        }
        item.take(words: plain, tag: tag)
        item.name = item.name.resolvingReferences
        item.tags = item.tags.map(\.resolvingReferences)
        item.kept[format] = kept.isEmpty ? nil : kept
        return item
    }

    /// The item's line, with escapes only if it would be read as another item without them.
    static func text(of item: ChecklistItem) -> String {
        let plain = text(of: item, words: [item.name] + item.tagsToWrite { "#" + $0 })
        var remarks: [Message] = []
        let read = box(in: plain).flatMap {
            try? Self.item(mark: $0.mark, text: $0.rest, remarks: &remarks).validated()
        }
        guard !item.isReadBack(as: read) else { return plain }
        let tags = item.tags.map { tag in
            // Without a letter, as in #12, it is no tag. A reference has one.
            tag.contains(where: \.isLetter)
                ? Escaping.references.escape(tag, marks: isMark)
                : Escaping.references.escapeFromStart(tag, marks: isMark)
        }
        return text(of: item, words: [Escaping.references.escape(item.name, marks: isMark)] + tags.map { "#" + $0 })
    }

    private static func isMark(_ scalar: Unicode.Scalar) -> Bool { scalar == "#" || scalar == "&" || isSign(scalar) }

    private static func text(of item: ChecklistItem, words: [String]) -> String {
        let kept = item.kept[format] ?? []
        let ownBox = kept.first { $0.first == "[" && ($0 == "[-]") == item.isChecked }
        let fields: [String?] = [
            priorities.first { $0.value == item.priority }.map { String($0.key) }, item.recurrence.map { "🔁 \($0)" },
            item.time.map { "⏰ \($0)" }, item.due.map { "📅 \($0)" },
        ]
        let start: [String?] = [ownBox ?? (item.isChecked ? "[x]" : "[ ]")] + words
        return (start + fields + kept.filter { $0.first != "[" && ($0.first != "🔁" || item.recurrence == nil) })
            .sentence(separator: " ") ?? ""
    }

    private static func tag(_ word: String) -> String? {
        word.first == "#" && word.contains(where: \.isLetter) ? String(word.dropFirst()) : nil
    }

    private static func isSign(_ scalar: Unicode.Scalar) -> Bool {
        dated.contains(scalar) || scalar == "🔁" || scalar == "⏰" || priorities.contains { $0.key == scalar }
    }

    private static func sign(_ word: String) -> Unicode.Scalar? {
        guard word.count == 1, let first = word.unicodeScalars.first, isSign(first) else { return nil }
        return first
    }

    /// With a space between a sign and a date that follows it at once.
    private static func spaced(_ text: String) -> String {
        zip(text, text.dropFirst() + " ").map { $1.isNumber && sign(String($0)) != nil ? "\($0) " : String($0) }
            .joined()
    }
}
