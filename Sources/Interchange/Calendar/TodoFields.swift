import Checklists
import Foundation
import Household

/// What both an item and an iCalendar to-do can say.
package struct TodoFields: Hashable, Sendable {
    package var name = ""
    package var note = ""
    package var isDone = false
    package var due: DueTime?
    package var recurrence: Recurrence?
    package var reminders: [Reminder] = []
    package var priority: ChecklistItem.Priority?
    package var tags: [String] = []
    package var parentUID: String?

    package init() {}

    package init(of item: ChecklistItem, parentUID: String?) {
        name = item.name
        note = item.note
        isDone = item.isChecked
        due = item.dueTime
        recurrence = item.recurrence
        reminders = item.activeReminders
        priority = item.priority
        tags = item.tags
        self.parentUID = parentUID
    }

    /// Gives an item those of these fields that differ from `base`, but for the parent.
    package func apply(changedFrom base: TodoFields, to item: inout ChecklistItem) {
        if name != base.name { item.name = name }
        if note != base.note { item.note = note }
        if isDone != base.isDone { item.isChecked = isDone }
        if due != base.due { item.dueTime = due }
        if reminders != base.reminders { item.activeReminders = reminders }
        if priority != base.priority { item.priority = priority }
        if tags != base.tags { item.tags = tags }
        guard recurrence != base.recurrence else { return }
        if let recurrence, recurrence.pattern == base.recurrence?.pattern, item.recurrence != nil {
            // The item's own repeat may say more than a rule can, such as "when done".
            item.recurrence?.count = recurrence.count
            if recurrence.lastDay != base.recurrence?.lastDay { item.recurrence?.lastDay = recurrence.lastDay }
        } else {
            item.recurrence = recurrence
        }
    }
}

extension ChecklistItem.Priority {
    init?(calendarRank rank: Int) {
        switch rank {
        case 1...4: self = .high
        case 5: self = .medium
        case 6...: self = .low
        default: return nil
        }
    }

    var calendarRank: Int {
        switch self {
        case .high: 1
        case .medium: 5
        case .low: 9
        }
    }
}
