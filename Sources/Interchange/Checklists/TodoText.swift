import Checklists
import Foundation
import Household
import KeepsakeStore

/// todo.txt, and plain text with an item on each line.
enum TodoText {
    private static let format = "todo.txt"
    private static let letters: [ChecklistItem.Priority?: String] = [.high: "A", .medium: "B", .low: "C"]
    private static let units: [Recurrence.Unit: Character] = [
        .day: "d", .weekday: "b", .week: "w", .month: "m", .year: "y",
    ]

    static func plan(_ text: DecodedText, _ reading: Reading) throws -> ImportPlan? {
        // Markup or JSON, even behind a comment or a fence, is no list.
        guard !text.start.isEmpty,
            !text.start.split(whereSeparator: \.isNewline).prefix(2).contains(where: {
                $0.first.map("<{[".contains) == true && box(in: String($0)) == nil
            })
        else { return nil }
        var list = try TaskList(format: "list of items", layout: "todo-txt", text: text)
        let lines = text.lines.filter { !$0.text.isBlank }
        let isTodo = lines.contains { _, line in
            let words = line.words
            return words.count > 1
                && (words[0] == "x" || priority(words[0]) != nil || Day(words[0]) != nil
                    || words.contains { tag($0) != nil || ["due", "rec", "list"].contains(pair($0)?.key) })
        }
        guard !isTable(lines.prefix(200).map(\.text)) else { return nil }
        if isTodo { list.plan.format = "todo.txt file" }
        var heading: String?
        for (number, line) in lines {
            if !isTodo, line.words.count > 1, line.words[0].allSatisfy({ $0 == "#" }) {
                heading = line.words.dropFirst().joined(separator: " ")
                continue
            }
            let title = isTodo ? line.words.lazy.compactMap(pair).first { $0.key == "list" }?.value : nil
            try list.add(at: "line \(number)", in: title.map { $0.removingPercentEncoding ?? $0 } ?? heading) {
                if !isTodo, let box = box(in: line) {
                    return try MarkdownTask.item(mark: box.mark, text: box.rest, remarks: &$0)
                }
                return isTodo ? try item(line, remarks: &$0) : .named(withoutBullet(line))
            }
        }
        return list.finish()
    }

    static func file(from store: Store, context: Context, options: ExportOptions) throws -> ExportedFile {
        let outlines = try options.outlines(in: store, context: context)
        let lines = outlines.flatMap { list, items in items.map { line(of: $0, in: list, today: context.today) + "\n" }
        }
        let isLossy = outlines.contains {
            $0.items.contains { !$0.note.isEmpty || $0.parentID != nil || $0.recurrence?.weekdays.count ?? 0 > 1 }
        }
        let hasMarks = outlines.contains {
            $0.items.contains { item in
                item.name.words.contains { pair($0) != nil || tag($0).map { !item.tags.contains($0) } == true }
            }
        }
        let notes = [
            isLossy ? "That format has no notes, nesting, or repeats on several weekdays." : nil,
            hasMarks ? "In that format a name's +word, @word or key:value is a tag or a field." : nil,
        ]
        return ExportedFile(
            name: "todo.txt", data: Data(lines.joined().utf8), recordCount: lines.count, notes: notes.compactMap(\.self)
        )
    }

    /// A table that no reader knew must not become a list of its rows.
    private static func isTable(_ lines: [String]) -> Bool {
        Table.separators.contains { _, mark in
            let counts = lines.map { $0.unicodeScalars.count { $0 == mark } }.grouped(by: \.self)
            return counts.contains {
                $0.key >= (mark == "," && lines.count < 4 ? 2 : 1) && $0.elements.count > 1
                    && $0.elements.count * 10 >= lines.count * 8
            }
        }
    }

    private static func box(in line: String) -> (mark: Character, rest: String)? {
        MarkdownTask.box(in: line.drop(while: \.isWhitespace)).flatMap {
            " xX".contains($0.mark) && !$0.rest.isBlank ? $0 : nil
        }
    }

    private static func withoutBullet(_ line: String) -> String {
        guard let first = line.words.first,
            ["-", "*", "•", "–"].contains(first) || first.last == "." && first.count < 5 && Int(first.dropLast()) != nil
        else { return line }
        return String(line.drop(while: \.isWhitespace).dropFirst(first.count))
    }

    private static func priority(_ word: String?) -> String? {
        guard let word, word.utf8.count == 3, word.first == "(", word.last == ")", word.contains(where: \.isUppercase)
        else { return nil }
        return String(word.dropFirst().dropLast())
    }

    private static func tag(_ word: String) -> String? {
        guard word.dropFirst().contains(where: \.isLetter) else { return nil }
        return word.first == "+" ? String(word.dropFirst()) : word.first == "@" ? word : nil
    }

    /// Neither a URL nor a time is one.
    private static func pair(_ word: String) -> (key: String, value: String)? {
        let parts = word.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count == 2, parts[0].first?.isLetter == true,
            parts[0].allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "_-".contains($0)) }),
            !parts[1].isEmpty, parts[1].first != "/", !["mailto", "tel"].contains(parts[0])
        else { return nil }
        return (parts[0].lowercased(), String(parts[1]))
    }

    /// What is kept are keys as they were written, and the leading dates behind a mark that no key has.
    private static func item(_ line: String, remarks: inout [String]) throws -> ChecklistItem {
        var item = ChecklistItem.named("")
        var words = line.words[...]
        var kept = [String]()
        item.isChecked = words.first == "x" && words.count > 1
        if item.isChecked { words.removeFirst() }
        var letter = priority(words.first)
        if letter != nil { words.removeFirst() }
        for mark in item.isChecked ? ["✓", "+"] : ["+"] where words.count > 1 && words.first.flatMap(Day.init) != nil {
            kept.append(mark + words.removeFirst())
        }
        let plain = try words.filter { word in
            guard let (key, value) = pair(word) else { return true }
            if key == "due" {
                guard value.contains(where: \.isNumber) else { return true }
                item.due = try TaskList.day(value)
            } else if key == "time", value.count == 4,
                let time = TimeOfDay(rawValue: "\(value.prefix(2)):\(value.suffix(2))")
            {
                item.time = time
            } else if key == "pri", letter == nil, priority("(\(value))") != nil {
                letter = value
            } else if key == "rec", let found = recurrence(value.lowercased()) {
                item.recurrence = found
            } else if key != "list" {
                if key == "rec" { remarks.append(TaskList.unknownRepeat(word)) }
                kept.append(word)
            }
            return false
        }
        item.take(words: plain.isEmpty ? Array(words) : plain, tag: tag)
        item.priority = letter.map { letter in letters.first { $0.value == letter }?.key ?? .low }
        if let letter, letter > "C" { kept.append("(\(letter))") }
        item.kept[format] = kept.isEmpty ? nil : kept
        return item
    }

    private static func recurrence(_ text: String) -> Recurrence? {
        let digits = text.trimmingPrefix("+").dropLast()
        guard let unit = units.first(where: { $0.value == text.last })?.key,
            let count = digits.isEmpty ? 1 : Int(digits), (1...1000).contains(count)
        else { return nil }
        return Recurrence(every: count, unit, isFromCompletion: text.first != "+")
    }

    private static func line(of item: ChecklistItem, in list: Checklist, today: Day) -> String {
        let kept = item.kept[format] ?? []
        let date = { (mark: Character) in kept.first { $0.first == mark }.map { String($0.dropFirst()) } }
        let letter = (item.priority == .low ? kept.lazy.compactMap(priority).first : nil) ?? letters[item.priority]
        // Behind a date, a name that starts like a mark is only a name.
        let first = item.name.words.first ?? ""
        let startsLikeAMark =
            first == "x" || priority(first) != nil || Day(first) != nil || withoutBullet(item.name) != item.name
            || first.first.map("[{<#".contains) == true
        let created = date("+") ?? (startsLikeAMark ? today.description : nil)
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
        let words: [String?] = [item.name] + item.tagsToWrite { $0.first == "@" ? $0 : "+" + $0 } + others
        return (head + words + keys).sentence(separator: " ") ?? ""
    }
}
