import Checklists
import Household
import Interchange

extension TodoFile {
    /// Moves a repeating item past the times that are ticked or deleted in this file, and takes the ticked out of it.
    ///
    /// Thunderbird says both in this way, and leaves the to-do's own day as it was. Returns whether one was ticked.
    mutating func passOccurrences(of item: inout ChecklistItem, today: Day) -> Bool {
        guard item.recurrence != nil, !item.isChecked, let due = item.due else { return false }
        let starts = calendar.parts.map { part in (part.isDone ? part["RECURRENCE-ID"] : nil) ?? CalendarLine("") }
        let tickedDays = todo.dueDays(startingAt: starts)
        let ticked = Set(tickedDays.compactMap(\.self))
        let deleted = todo.deletedDays
        item.recurrence?.skip(ticked.union(deleted), after: due)
        let hasTick = ticked.contains(where: (due...max(due, today)).contains)
        if hasTick, !item.comeBack(tickedOn: today) { item.isChecked = true }
        if !hasTick, deleted.contains(due) { _ = item.skip(on: due) }
        let passed = hasTick ? max(due, today) : due.adding(days: -1)
        calendar.parts = zip(calendar.parts, tickedDays).filter { _, day in day.map { $0 > passed } ?? true }.map(\.0)
        return hasTick
    }
}
