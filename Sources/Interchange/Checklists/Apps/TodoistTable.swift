import Checklists
import Foundation
import Household
import KeepsakeStore

/// Reads the CSV of one Todoist project. Only the file's name says which.
struct TodoistTable {
    private static let priorities: [Int?: ChecklistItem.Priority] = [1: .high, 2: .medium, 3: .low]

    private let context: DeviceContext
    private let order: DateText.Order

    static func plan(_ source: TableSource, _ request: ImportRequest) throws -> ImportPlan? {
        guard let table = try TaskTable(source, request, columns: ["type", "content", "priority"]) else { return nil }
        var (list, order) = table.start(
            format: "Todoist export", layout: "todoist", dates: ["date", "deadline"], request)
        let reader = TodoistTable(context: request.context, order: order)
        let name = projectName(ofFile: request.fileName)
        var tasks: [OutsideTask] = []
        var section: String?
        var ancestors: [(indent: Int, key: String)] = []
        for (offset, row) in table.rows.enumerated() {
            switch row["type"].lowercased() {
            case "section":
                section = row["content"]
                ancestors = []
            case "task", "completed":
                let indent = (try? row.number("indent")) ?? 1
                ancestors.removeAll { $0.indent >= indent }
                let comments = table.rows[(offset + 1)...].prefix { $0["type"].isSameName(as: "note") }
                tasks.append(
                    OutsideTask(
                        place: row.place, list: name, section: section, key: row.place, parentKey: ancestors.last?.key
                    ) { try reader.item(of: row, comments: comments, remarks: &$0) })
                ancestors.append((indent, row.place))
            case "meta": break
            case "note" where !ancestors.isEmpty: break
            case "" where row["content"].isEmpty: break
            default:
                let problem: Message = "Its type \(row["type"].quoted) is not task, section or a task's note."
                list.plan.problems.append(.init(place: row.place, text: problem, detail: row["content"].quoted))
                ancestors = []
            }
        }
        try list.add(tasks)
        return list.finish()
    }

    /// Without its ending, the id that a backup adds, and the number that a second download gets.
    private static func projectName(ofFile path: String) -> String {
        let name = String(path.split(separator: "/").last ?? "")
        let bare = name.replacing(/(\s*(\[\w+\]|\(\d+\)))*(\.\w{1,4})?$/, with: "")
        return bare.isBlank || path.hasPrefix("/dev/") ? "Todoist" : bare
    }

    private func item(
        of row: TaskTable.Row, comments: ArraySlice<TaskTable.Row>, remarks: inout [Message]
    ) throws -> ChecklistItem {
        var item = ChecklistItem.named("")
        item.take(words: row["content"].words) { $0.first == "@" && $0.count > 1 ? String($0.dropFirst()) : nil }
        _ = try row.number("indent")
        item.isChecked = row["type"].isSameName(as: "completed")
        item.priority = Self.priorities[try row.number("priority")]
        for text in [row["description"]] + comments.map({ $0["content"] }) { item.addToNote(text) }
        if let date = row.value("date") { schedule(&item, by: date, in: row["datelang"], remarks: &remarks) }
        if let deadline = row.value("deadline") {
            if item.due == nil {
                schedule(&item, by: deadline, in: row["deadlinelang"], remarks: &remarks)
            } else {
                item.addToNote("Deadline: \(deadline)")
            }
        }
        item.addToNote(row.value("responsible").map { "For: \($0.replacing(/\s*\(\d+\)$/, with: ""))" })
        return item
    }

    private func schedule(_ item: inout ChecklistItem, by text: String, in language: String, remarks: inout [Message]) {
        let isEnglish = language.isEmpty || language.lowercased().hasPrefix("en")
        if isEnglish, let schedule = schedule(of: text), let due = firstDue(of: schedule, written: text) {
            schedule.apply(to: &item, due: due)
            guard schedule.recurrence == nil, !text.contains(String(due.day.year)) else { return }
            remarks.append("\(text.quoted) does not say all of its date, and is taken as \(due.day).")
        } else if let due = WrittenTime(text)?.reading(in: context.timeZone, order: order) {
            item.dueTime = due
        } else {
            item.keepInNote(text, as: "Date", remarks: &remarks)
        }
    }

    /// Todoist says "every!" for "when done", "ev" for "every", and "at 9" on a clock of 24 hours.
    private func schedule(of text: String) -> Schedule? {
        let words = text.lowercased().words
        let isFromCompletion = ["every!", "ev!", "after"].contains(words.first)
        let spelled = zip([""] + words, words).map { before, word in
            if before.isEmpty, isFromCompletion || word == "ev" { return "every" }
            return before == "at" && word == words.last && Int(word) != nil ? word + ":00" : word
        }
        var schedule = Schedule(phrase: spelled.joined(separator: " "), today: context.today)
        if isFromCompletion { schedule?.recurrence?.isFromCompletion = true }
        return schedule
    }

    /// A date without its year is the nearest one, so that what is overdue stays so.
    private func firstDue(of schedule: Schedule, written text: String) -> DueTime? {
        let today = context.today
        let midnight = TimeOfDay(minutes: 0)
        guard let next = schedule.firstDue(today: today, now: midnight) else { return nil }
        let halfAYearAgo = today.adding(days: -182)
        let earlier = Schedule(phrase: text, today: halfAYearAgo)?.firstDue(today: halfAYearAgo, now: midnight)
        return schedule.recurrence == nil && earlier?.day.adding(months: 12) == next.day ? earlier : next
    }
}
