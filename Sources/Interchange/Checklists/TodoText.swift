import Checklists
import Foundation
import Household
import KeepsakeStore

/// todo.txt, and plain text with an item on each line.
enum TodoText {
    static let format = "todo.txt"
    /// It marks a line whose name and tags are percent-encoded, since the format has no escapes of its own.
    static let escapedKey = "keepsake:escaped"
    static let tableSample = 200
    static let letters: [ChecklistItem.Priority?: String] = [.high: "A", .medium: "B", .low: "C"]
    static let units: [Recurrence.Unit: Character] = [
        .day: "d", .weekday: "b", .week: "w", .month: "m", .year: "y",
    ]

    static func plan(_ text: DecodedText, _ request: ImportRequest) throws -> ImportPlan? {
        // Markup or JSON, even behind a comment or a fence, is no list.
        guard !text.start.isEmpty,
            !text.start.split(whereSeparator: \.isNewline).prefix(2).contains(where: {
                $0.first.map("<{[".contains) == true && box(in: String($0)) == nil
            })
        else { return nil }
        var list = try TaskList(format: "list of items", layout: "todo-txt", text: text)
        let lines = text.lines.filter { !$0.text.isBlank }
        let isTodo = lines.contains { hasMarks($0.text) }
        let start = lines.prefix(tableSample).map(\.text)
        let isOwnExport = start.contains { $0.words.contains(escapedKey) }
        let isList = request.options[.kind].map { $0 == "todos" } ?? (isOwnExport || !isTable(start))
        guard isList else { return nil }
        if isTodo { list.plan.format = "todo.txt file" }
        var heading: String?
        for (number, line) in lines {
            if !isTodo, line.words.count > 1, line.words[0].allSatisfy({ $0 == "#" }) {
                heading = line.words.dropFirst().joined(separator: " ")
                continue
            }
            let title = isTodo ? line.words.lazy.compactMap(pair).first { $0.key == "list" }?.value : nil
            try list.add(at: "line \(number)", in: title?.resolvingPercentCodes ?? heading) {
                if !isTodo, let box = box(in: line) {
                    return try MarkdownTask.item(mark: box.mark, text: box.rest, remarks: &$0)
                }
                return isTodo ? try item(line, remarks: &$0) : .named(withoutBullet(line))
            }
        }
        return list.finish()
    }

    /// Whether the line shows that its file is a todo.txt, and no plain text.
    static func hasMarks(_ line: String) -> Bool {
        let words = line.words
        return words.count > 1
            && (words[0] == "x" || priority(words[0]) != nil || Day(words[0]) != nil || words.contains(escapedKey)
                || words.contains { tag($0) != nil || ["due", "rec", "list"].contains(pair($0)?.key) })
    }

    /// A table that no reader knew must not become a list of its rows.
    static func isTable(_ lines: [String]) -> Bool {
        let bytes = Array(lines.joined(separator: "\n").utf8)
        return Table.separators.contains { _, mark in
            let widths = Table(startOf: bytes, separator: mark).rows.map(\.cells.count)
            let narrowest = mark == "," && widths.count < 4 ? 3 : 2
            let isEven = widths.grouped(by: \.self).contains { width, rows in
                width >= narrowest && rows.count > 1 && rows.count * 10 >= widths.count * 8
            }
            // Several tables in one file differ in width. Prose has a space after its commas.
            let packed = lines.count { line in
                line.unicodeScalars.count { $0 == mark } > 1 && !line.contains("\(mark) ")
            }
            return isEven || packed > 3 && packed * 3 >= lines.count * 2
        }
    }

    private static func box(in line: String) -> (mark: Character, rest: String)? {
        MarkdownTask.box(in: line.drop(while: \.isWhitespace)).flatMap {
            " xX".contains($0.mark) && !$0.rest.isBlank ? $0 : nil
        }
    }

    static func withoutBullet(_ line: String) -> String {
        guard let first = line.words.first,
            ["-", "*", "•", "–"].contains(first) || first.last == "." && first.count < 5 && Int(first.dropLast()) != nil
        else { return line }
        return String(line.drop(while: \.isWhitespace).dropFirst(first.count))
    }

    static func priority(_ word: String?) -> String? {
        guard let word, word.utf8.count == 3, word.first == "(", word.last == ")", word.contains(where: \.isUppercase)
        else { return nil }
        return String(word.dropFirst().dropLast())
    }

    private static func tag(_ word: String) -> String? {
        word.dropFirst().contains(where: \.isLetter) ? markedTag(word) : nil
    }

    private static func markedTag(_ word: String) -> String? {
        if word.first == "+" { return String(word.dropFirst()) }
        return word.first == "@" ? word : nil
    }

    /// Neither a URL nor a time is one.
    static func pair(_ word: String) -> (key: String, value: String)? {
        let parts = word.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count == 2, parts[0].first?.isLetter == true,
            parts[0].allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "_-".contains($0)) }),
            !parts[1].isEmpty, parts[1].first != "/", !["mailto", "tel"].contains(parts[0])
        else { return nil }
        return (parts[0].lowercased(), String(parts[1]))
    }

    /// What is kept are keys as they were written, and the leading dates behind a mark that no key has.
    static func item(_ line: String, remarks: inout [Message]) throws -> ChecklistItem {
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
        let isEscaped = words.contains(escapedKey)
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
            } else if key != "list", word != escapedKey {
                if key == "rec" { remarks.append(TaskList.unknownRepeat(word)) }
                kept.append(word)
            }
            return false
        }
        item.take(words: plain.isEmpty ? Array(words) : plain, tag: isEscaped ? markedTag : tag)
        if isEscaped {
            item.name = item.name.resolvingPercentCodes
            item.tags = item.tags.map(\.resolvingPercentCodes)
        }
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
}
