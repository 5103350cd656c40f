import Checklists
import Foundation
import Household
import KeepsakeStore

extension CalendarTodo {
    /// How a new alarm says when it rings.
    package enum AlarmStyle {
        /// As Apple's Reminders does.
        case instant
        /// From the item's time, and so right in every zone.
        case offset
    }

    /// Changes only what differs from `wanted`.
    package mutating func write(_ wanted: TodoFields, alarms style: AlarmStyle) throws {
        let old = try fields()
        if wanted.name != old.name { part["SUMMARY"] = CalendarLine("SUMMARY", text: wanted.name) }
        if wanted.note != old.note {
            part["DESCRIPTION"] = wanted.note.isEmpty ? nil : CalendarLine("DESCRIPTION", text: wanted.note)
        }
        if wanted.isDone != old.isDone || part["STATUS"] == nil { write(isDone: wanted.isDone) }
        if wanted.priority != old.priority {
            part["PRIORITY"] = wanted.priority.map { CalendarLine("PRIORITY:\($0.calendarRank)") }
        }
        if wanted.tags != old.tags {
            let spellings = Dictionary(categories.map { (Self.tag(of: $0), $0) }) { first, _ in first }
            let lines = wanted.tags.map { CalendarLine("CATEGORIES", text: spellings[$0] ?? $0) }
            part.replace(with: lines) { $0.name == "CATEGORIES" }
        }
        if wanted.parentUID != old.parentUID {
            let line = wanted.parentUID.map { CalendarLine("RELATED-TO;RELTYPE=PARENT", text: $0) }
            part.replace(with: line.map { [$0] } ?? [], where: \.namesParent)
        }
        if wanted.due != old.due {
            moveAlarms(from: old.due, to: wanted.due)
            write(due: wanted.due, replacing: old.due)
        }
        write(wanted.recurrence, replacing: old.recurrence, due: wanted.due, style: style)
        write(wanted.reminders, replacing: old.reminders, due: wanted.due, style: style)
    }

    /// Takes the alarms that ring at a fixed instant along to another day. Without a day, the reminders go.
    package mutating func moveAlarms(from old: DueTime?, to new: DueTime?) {
        guard let old else { return }
        part.parts = zip(part.parts, reminders(due: old)).compactMap { alarm, reminder in
            guard let new else { return reminder == nil ? alarm : nil }
            guard alarm.isPlainAlarm, let time = alarm["TRIGGER"].flatMap({ try? clock.read($0) }) else { return alarm }
            let shifted = time.adding(minutes: new.wallMinutes - old.wallMinutes).instant(in: clock.zone)
            var moved = alarm
            moved["TRIGGER"] = Self.trigger(at: reminder.map { new.instant(of: $0, in: clock.zone) } ?? shifted)
            return moved
        }
    }

    /// Adds what an imported calendar said of an item, and what is not out of date since.
    package mutating func addKept(of item: ChecklistItem) {
        guard let kept = item.kept[Self.format] else { return }
        let text = "BEGIN:VTODO\n\(kept.joined(separator: "\n"))\nEND:VTODO"
        guard let old = try? CalendarPart.all(in: text.utf8).first else { return }
        var outdated = Set(part.lines.map(\.name)).subtracting(["RELATED-TO"])
        if !item.isChecked { outdated.insert("COMPLETED") }
        // Without a day of its own, these would give it one.
        if item.due == nil { outdated.formUnion(["RRULE", "DURATION"]) }
        part.lines += old.lines.filter { !outdated.contains($0.name) }
        part.parts += old.parts
    }

    private mutating func write(isDone: Bool) {
        part["STATUS"] = CalendarLine(isDone ? "STATUS:COMPLETED" : "STATUS:NEEDS-ACTION")
        if !isDone { part["COMPLETED"] = nil }
        if part["PERCENT-COMPLETE"] != nil {
            part["PERCENT-COMPLETE"] = isDone ? CalendarLine("PERCENT-COMPLETE:100") : nil
        }
    }

    /// Its start moves along, and is never after its end or of another kind.
    private mutating func write(due: DueTime?, replacing old: DueTime?) {
        let model = dueLine
        let oldStart = start
        let hasOnlyStart = model?.name == "DTSTART" && part["DURATION"] == nil
        part["DURATION"] = nil
        part["DUE"] = hasOnlyStart ? nil : due.map { clock.line("DUE", for: $0, like: model) }
        guard let oldStart, due != nil || oldStart == old else { return }
        let newStart = due.map { due in
            let day = oldStart.day.adding(days: due.day.number - (old ?? due).day.number)
            let moved = DueTime(day, at: due.time == nil ? nil : oldStart.start.time)
            return oldStart == old || moved.wallMinutes > due.wallMinutes ? due : moved
        }
        part["DTSTART"] = newStart.map { clock.line("DTSTART", for: $0, like: model) }
    }

    /// A rule that Keepsake cannot follow stays, unless the item has been given a repeat.
    private mutating func write(_ recurrence: Recurrence?, replacing old: Recurrence?, due: DueTime?, style: AlarmStyle)
    {
        guard let recurrence, let due else {
            guard old != nil else { return }
            if part["DUE"] == nil, let due { part["DUE"] = clock.line("DUE", for: due, like: dueLine) }
            part["RRULE"] = nil
            return
        }
        let present = self.recurrence(due: due)
        guard recurrence.rule(due: due) != present?.rule(due: due) else { return }
        let isFloating = dueLine.map { $0["TZID"] == nil && !$0.isUniversal } == true
        // todoman cannot follow a floating end, though that is what the standard asks for.
        let zone = isFloating && style == .offset ? nil : clock.zone
        var parts = recurrence.rule(due: due, zone: zone).split(separator: ";")
        let isEnd = { (part: Substring) in ["COUNT", "UNTIL"].contains(part.prefix(5).uppercased()) }
        if let rule = part["RRULE"],
            parts.filter({ !isEnd($0) }).joined(separator: ";") == present?.pattern.rule(due: due)
        {
            parts = rule.value.split(separator: ";").filter { !isEnd($0) } + parts.filter(isEnd)
        } else {
            // A new rule names the days of the user's own clock.
            let isSameDay = dueLine.flatMap { DueTime(stamp: $0.value)?.day } == due.day
            let model = isSameDay ? dueLine : nil
            part["DURATION"] = nil
            for name in ["DUE", "DTSTART"] { part[name] = clock.line(name, for: due, like: model) }
        }
        part["RRULE"] = CalendarLine("RRULE:\(parts.joined(separator: ";"))")
    }

    /// An alarm that was no reminder stays, also if a new day makes it one.
    private mutating func write(_ wanted: [Reminder], replacing old: [Reminder], due: DueTime?, style: AlarmStyle) {
        guard let due else { return }
        let present = reminders(due: due)
        let removed = Set(old).subtracting(wanted)
        part.parts = zip(part.parts, present).filter { _, reminder in reminder.map(removed.contains) != true }.map(\.0)
        for reminder in wanted where !present.contains(reminder) {
            let id = UUID(digestOf: Data("\(part["UID"]?.value ?? "") \(reminder.minutesBefore)".utf8))
            var alarm = CalendarPart("VALARM", lines: ["UID:\(id)", "ACTION:DISPLAY", "DESCRIPTION:Reminder"])
            alarm["TRIGGER"] =
                switch style {
                case .instant: Self.trigger(at: due.instant(of: reminder, in: clock.zone))
                case .offset:
                    CalendarLine("TRIGGER;RELATED=END:\(CalendarDuration.text(ofMinutes: reminder.offset(from: due)))")
                }
            part.parts.append(alarm)
        }
    }

    private static func trigger(at instant: Date) -> CalendarLine {
        CalendarLine("TRIGGER;VALUE=DATE-TIME:\(instant.stamp)")
    }
}
