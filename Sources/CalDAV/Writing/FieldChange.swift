import Checklists
import Household
import Interchange

/// What a client means to change of an item's own fields.
struct FieldChange {
    private(set) var sent: TodoFields
    private(set) var base: TodoFields
    private let isCancelled: Bool

    /// Leaves out what the client cannot hold, and a tick that has been made already.
    init(in file: TodoFile, since version: Version, to item: ChecklistItem, by client: Client) throws {
        sent = try file.todo.fields()
        base = version.fields(comparedWith: sent)
        isCancelled = file.todo.part["STATUS"]?.keyword == "CANCELLED"
        if sent.tags.isEmpty, !client.holds(.tags, in: file) { base.tags = [] }
        if sent.parentUID == nil, !client.holds(.parent, in: file) { base.parentUID = nil }
        if file.todo.triggers.isEmpty, !client.holds(.alarms, in: file) { base.reminders = [] }
        guard item.recurrence != nil, sent.recurrence != nil, let day = sent.due?.day, let current = item.due else {
            return
        }
        let isTick = sent.isDone && !base.isDone && !isCancelled
        let isAdvance = day > base.due?.day ?? day
        if isTick && day < current || isAdvance && day <= current {
            (base.isDone, base.due, base.recurrence, base.reminders) = (
                sent.isDone, sent.due, sent.recurrence, sent.reminders
            )
        } else if isTick, isAdvance {
            sent.isDone = false
        }
    }

    /// Returns whether the client has taken a repeat to its next time, which is how Apple and Tasks.org tick one.
    func apply(to item: inout ChecklistItem, today: Day) -> Bool {
        let old = item
        sent.apply(changedFrom: base, to: &item)
        // A cancelled repeat does not come back.
        if isCancelled, item.isChecked, !old.isChecked { item.recurrence?.count = 1 }
        guard !item.isChecked, sent.recurrence?.pattern == base.recurrence?.pattern,
            var next = old.movedOn(to: item.due, today: today)
        else { return false }
        // No rule can say "when done", and a client may leave the count as it was.
        if old.recurrence?.isFromCompletion == true, case var ticked = old, ticked.comeBack(tickedOn: today) {
            next = ticked
        }
        next.recurrence?.lastDay = item.recurrence?.lastDay
        if sent.recurrence?.count != base.recurrence?.count { next.recurrence?.count = sent.recurrence?.count }
        (item.due, item.recurrence) = (next.due, next.recurrence)
        return true
    }
}
