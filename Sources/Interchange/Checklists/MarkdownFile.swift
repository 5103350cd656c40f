import CCommonMark
import Checklists
import Foundation
import Household
import KeepsakeStore

/// Markdown task lists. Headings name the lists, indentation nests, and plain bullets under a task are its note.
enum MarkdownFile {
    private typealias Node = OpaquePointer

    private struct Task {
        let line: Int
        let list: String?
        let parent: Int?
        let box: (mark: Character, rest: String)
        var notes: [String] = []
        /// Its own line, and those of its notes.
        var lines: [Int] = []
    }

    private static let prefixLimit = 400

    static func plan(_ text: DecodedText, _ request: ImportRequest) throws -> ImportPlan? {
        guard text.bytes.contains(UInt8(ascii: "[")), text.bytes.count <= TaskList.sizeLimit else { return nil }
        var lines = text.lines.map { $0.text.replacing("\u{A0}", with: " ") }
        guard
            lines.contains(where: { content(of: $0).count < $0.count && MarkdownTask.box(in: content(of: $0)) != nil })
        else { return nil }
        if lines.first == "---", let end = lines.dropFirst().firstIndex(of: "---"),
            lines[1..<end].first(where: { !$0.isBlank })?.contains(":") == true
        {
            lines.replaceSubrange(0...end, with: repeatElement("", count: end + 1))
        }
        let source = try lines.map(structure(of:)).joined(separator: "\n")
        guard let document = cmark_parse_document(source, source.utf8.count, CMARK_OPT_DEFAULT) else { return nil }
        defer { cmark_node_free(document) }
        var tasks: [Task] = []
        var heading: String?
        gather(in: document, under: nil, lines: lines, heading: &heading, into: &tasks)

        var list = try TaskList(format: "Markdown task list", layout: "markdown", text: text)
        let taken = Set(tasks.flatMap(\.lines))
        for (number, line) in zip(1..., lines) where !taken.contains(number) && looksLikeAnItem(line) {
            list.plan.skipped.append(
                .init(place: "line \(number)", text: "It is no task, which starts with “- [ ] ”.", detail: line.quoted))
        }
        var numbers: [Int?] = []
        for task in tasks {
            guard !task.box.rest.isBlank else {
                list.plan.skipped.append(.init(place: "line \(task.line)", text: "Its box has no text."))
                numbers.append(nil)
                continue
            }
            let number = try list.add(
                at: "line \(task.line)", in: task.list, under: task.parent.flatMap { numbers[$0] }
            ) { remarks in
                var item = try MarkdownTask.item(mark: task.box.mark, text: task.box.rest, remarks: &remarks)
                item.note = task.notes.joined(separator: "\n").resolvingReferences
                return item
            }
            numbers.append(number)
        }
        return list.finish()
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let outlines = try options.outlines(in: store, context: context)
        let sections = outlines.map { list, items in
            let lines = items.flatMap { item -> [String] in
                let indent = item.parentID == nil ? "" : "  "
                let noteLines = item.note.isEmpty ? [] : item.note.components(separatedBy: "\n")
                let notes = noteLines.map { "\(indent)  - \(noteLine($0))" }
                return ["\(indent)- \(MarkdownTask.text(of: item))"] + notes
            }
            return "# \(escaped(list.name))\n\n" + lines.map { $0 + "\n" }.joined()
        }
        let items = outlines.flatMap(\.items)
        let isLossy = items.contains { $0.sectionID != nil || $0.reminders != nil }
        return ExportedFile(
            name: "checklists.md", data: Data(sections.joined(separator: "\n").utf8), recordCount: items.count,
            notes: isLossy ? ["That format has no sections or reminders."] : [])
    }

    private static func noteLine(_ text: String) -> String {
        let line = escaped(text)
        // A backslash keeps a note from being read as a task, a heading or another list.
        return line.first?.isLetter == true || line.first == "&" ? line : "\\" + line
    }

    private static func note(in line: Substring) -> String {
        var text = line.trimmingPrefix("\\")
        while text.last?.isWhitespace == true { text.removeLast() }
        return String(text)
    }

    /// A heading, or a line of a note.
    private static func escaped(_ text: String) -> String {
        let hasReference = text.resolvingReferences.utf8.count < text.utf8.count
        return Escaping.references.escape(text) { hasReference && $0 == "&" }
    }

    private static func looksLikeAnItem(_ line: String) -> Bool {
        let text = line.drop(while: \.isWhitespace)
        return ["- ", "* ", "+ ", "-[", "*[", "[ ]"].contains { text.hasPrefix($0) }
    }

    /// The line with letters for its text. Only blocks matter here, and cmark is slow on some runs of inline marks.
    private static func structure(of line: String) throws -> String {
        let prefix = line.utf8.prefix { " \t>-*+.)#=`~_0123456789".utf8.contains($0) }
        guard
            prefix.count <= prefixLimit
                || Set(prefix).count == 1 && prefix.first != UInt8(ascii: ">") && prefix.count == line.utf8.count
        else {
            throw Refusal(
                .tooLarge, "The Markdown nests too deep: a line may start with \(prefixLimit) marks and spaces at most."
            )
        }
        let comment =
            (line.utf8.dropFirst(prefix.count).starts(with: "<!--".utf8) ? "<!-- " : "")
            + (line.hasSuffix("-->") ? "a -->" : "a")
        return String(decoding: prefix, as: UTF8.self) + (prefix.count < line.utf8.count ? comment : "")
    }

    /// What follows a line's quotation marks and bullets.
    private static func content(of line: String) -> Substring {
        var rest = line[...]
        while true {
            rest = rest.drop { $0.isWhitespace || $0 == ">" }
            let marker = rest.prefix(12).prefix { !$0.isWhitespace }
            guard
                ["-", "*", "+"].contains(marker)
                    || marker.last.map(".)".contains) == true && Int(marker.dropLast()) != nil
            else { return rest }
            rest = rest.dropFirst(marker.count)
        }
    }

    private static func gather(
        in container: Node, under parent: Int?, lines: [String], heading: inout String?, into tasks: inout [Task]
    ) {
        var next = cmark_node_first_child(container)
        var owner = parent
        while let node = next {
            next = cmark_node_next(node)
            let start = Int(cmark_node_get_start_line(node))
            let own = lines.dropFirst(start - 1).prefix(max(Int(cmark_node_get_end_line(node)) - start + 1, 1)).lazy
                .map(content(of:))
            switch cmark_node_get_type(node) {
            case CMARK_NODE_HEADING where parent == nil:
                heading = own.first.map { String($0.drop { $0 == "#" }).resolvingReferences }
            case CMARK_NODE_PARAGRAPH:
                let isFirstInItem =
                    cmark_node_get_type(container) == CMARK_NODE_ITEM && cmark_node_previous(node) == nil
                let box = isFirstInItem ? own.first.flatMap { MarkdownTask.box(in: $0) } : nil
                if let box {
                    tasks.append(Task(line: start, list: heading, parent: parent, box: box))
                    owner = tasks.count - 1
                }
                if let owner {
                    tasks[owner].lines += start..<start + own.count
                    tasks[owner].notes += own.dropFirst(box == nil ? 0 : 1).map(note(in:))
                }
            case CMARK_NODE_LIST, CMARK_NODE_ITEM, CMARK_NODE_BLOCK_QUOTE:
                gather(in: node, under: owner, lines: lines, heading: &heading, into: &tasks)
            default:
                break
            }
        }
    }
}
