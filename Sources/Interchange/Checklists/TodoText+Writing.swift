import Checklists
import Foundation
import Household
import KeepsakeStore

extension TodoText {
    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let entries = try options.outlines(in: store, context: context).flatMap { list, items in
            items.map { (item: $0, list: list) }
        }
        var lines = entries.map { line(of: $0.item, in: $0.list, today: context.today) }
        let hasKeys = entries.contains { $0.item.kept[format] != nil }
        let isMistakable = isTable(Array(lines.prefix(tableSample))) || hasKeys && !lines.contains(where: hasMarks)
        if isMistakable, let first = entries.first {
            // One line with the key shows what kind of file this is.
            lines[0] = escapedLine(of: first.item, in: first.list, today: context.today)
        }
        let isLossy = entries.contains { item, _ in
            let hasMore = item.parentID != nil || item.sectionID != nil || item.reminders != nil
            return hasMore || !item.note.isEmpty || item.recurrence?.isPlain == false
        }
        let loss: Message = "That format has no notes, nesting, sections or reminders, and only plain intervals."
        var notes = isLossy ? [loss] : []
        if lines.contains(where: { $0.hasSuffix(escapedKey) }) {
            notes.append(
                "Lines that end in \(escapedKey) have %-codes for text that would be read as a tag or a field.")
        }
        let text = lines.map { $0 + "\n" }.joined()
        return ExportedFile(name: "todo.txt", data: Data(text.utf8), recordCount: lines.count, notes: notes)
    }

    /// With escapes only if it would be read as another item without them.
    private static func line(of item: ChecklistItem, in list: Checklist, today: Day) -> String {
        let tags = item.tagsToWrite { $0.first == "@" ? $0 : "+" + $0 }
        let plain = line(of: item, words: [item.name] + tags, in: list, today: today)
        var remarks: [Message] = []
        let isSafe =
            item.name.words.allSatisfy { pair($0) == nil }
            && item.isReadBack(as: try? Self.item(plain, remarks: &remarks).validated())
        return isSafe ? plain : escapedLine(of: item, in: list, today: today)
    }

    private static func escapedLine(of item: ChecklistItem, in list: Checklist, today: Day) -> String {
        let escaped = { (text: String) in Escaping.percent.escape(text, marks: "%+@:".unicodeScalars.contains) }
        let tags = item.tags.map { $0.first == "@" ? "@" + escaped(String($0.dropFirst())) : "+" + escaped($0) }
        return line(of: item, words: [escaped(item.name)] + tags, in: list, today: today) + " " + escapedKey
    }

    private static func line(of item: ChecklistItem, words: [String], in list: Checklist, today: Day) -> String {
        let kept = item.kept[format] ?? []
        let date = { (mark: Character) in kept.first { $0.first == mark }.map { String($0.dropFirst()) } }
        let letter = (item.priority == .low ? kept.lazy.compactMap(priority).first : nil) ?? letters[item.priority]
        // Behind a date, a name that starts like a mark is only a name.
        let created = date("+") ?? (startsLikeAMark(item.name) ? today.description : nil)
        let head: [String?] =
            item.isChecked ? ["x", date("✓") ?? created, created] : [letter.map { "(\($0))" }, created]
        let keys: [String?] = [
            item.due.map { "due:\($0)" }, item.time.map { "time:\($0.rawValue.filter(\.isNumber))" },
            item.recurrence.map { "rec:\($0.isFromCompletion ? "" : "+")\($0.interval)\(units[$0.unit] ?? "d")" },
            item.isChecked ? letter.map { "pri:\($0)" } : nil,
            list.name == ChecklistsModel.firstListName
                ? nil : list.name.addingPercentEncoding(withAllowedCharacters: .alphanumerics).map { "list:\($0)" },
        ]
        let others = kept.filter { pair($0) != nil && (pair($0)?.key != "rec" || item.recurrence == nil) }
        let middle: [String?] = words + others
        return (head + middle + keys).sentence(separator: " ") ?? ""
    }

    /// Whether a line that starts so would be taken for done, a bullet, a Markdown task or another kind of file.
    private static func startsLikeAMark(_ name: String) -> Bool {
        guard let word = name.words.first, let start = word.unicodeScalars.first else { return false }
        let mayLeadToABox = !start.properties.isAlphabetic && name.contains("[")
        return word == "x" || priority(word) != nil || Day(word) != nil || withoutBullet(name) != name
            || "[{<#!%\u{FEFF}".unicodeScalars.contains(start) || mayLeadToABox
    }
}
