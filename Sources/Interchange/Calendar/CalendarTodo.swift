import Checklists
import Foundation
import Household
import KeepsakeStore

/// A `VTODO` as Keepsake reads and changes it, for files and for CalDAV. All that it does not use stays as it is.
package struct CalendarTodo {
    /// The key of ``ChecklistItem/kept`` for what an imported calendar said.
    static let format = "ics"

    package var part: CalendarPart
    package let clock: CalendarClock

    package init(_ part: CalendarPart, clock: CalendarClock) {
        self.part = part
        self.clock = clock
    }

    /// Spelled as an item would have them, so that the two can be compared.
    package func fields() throws -> TodoFields {
        var fields = TodoFields()
        fields.name = part["SUMMARY"]?.text.withoutControlCharacters.trimmed ?? ""
        fields.note = try (part["DESCRIPTION"]?.text ?? "").asNote()
        fields.isDone = part.isDone
        fields.due = try due()
        fields.recurrence = recurrence(due: fields.due)
        fields.reminders = reminders(due: fields.due).compactMap(\.self).ordered
        fields.priority = part["PRIORITY"].flatMap { Int($0.keyword) }.flatMap(
            ChecklistItem.Priority.init(calendarRank:))
        fields.tags = categories.map(Self.tag(of:)).filter { !$0.isBlank }.distinct { $0.lowercased() }
        fields.parentUID = part.lines.first(where: \.namesParent)?.text
        return fields
    }

    var categories: [String] { part.all("CATEGORIES").flatMap(\.texts) }

    static func tag(of category: String) -> String { String(category.words.joined(separator: "-").drop { $0 == "#" }) }

    /// The line that says when it is due. A repeat may have only a start.
    var dueLine: CalendarLine? {
        let line = part["DUE"] ?? (part["RRULE"] == nil && part["DURATION"] == nil ? nil : part["DTSTART"])
        return line?.value.isBlank == false ? line : nil
    }

    package func due() throws -> DueTime? {
        guard let line = dueLine else { return nil }
        let due = try clock.read(line)
        guard line.name == "DTSTART", let length = part["DURATION"].flatMap({ CalendarDuration.minutes(in: $0.value) })
        else { return due }
        let end = due.start.adding(minutes: length)
        return due.time == nil ? DueTime(end.day) : end
    }

    package var start: DueTime? { part["DTSTART"].flatMap { try? clock.read($0) } }

    func recurrence(due: DueTime?) -> Recurrence? {
        guard part.all("RRULE").count == 1, let rule = part["RRULE"] else { return nil }
        let recurrence = Recurrence(rule: rule.value, due: due, in: clock.zone)
        // A rule names the days of the due or the start as they are written, which in the user's zone may be others.
        let written = [part["DUE"], part["DTSTART"]].compactMap { $0.flatMap { DueTime(stamp: $0.value)?.day } }
        guard let due, let anchor = written.first(where: { recurrence?.first(from: $0) == $0 }) else {
            return recurrence
        }
        return recurrence?.shifted(by: due.day.number - anchor.number)
    }

    /// The due days of the times that start as these lines say. A time's start may lie some days before it is due.
    package func dueDays(startingAt lines: [CalendarLine]) -> [Day?] {
        guard let due = try? due() else { return lines.map { _ in nil } }
        let length = due.day.number - (start ?? due).day.number
        return lines.map { line in (try? clock.read(line))?.day.adding(days: length) }
    }

    /// The days on which a repeat is not due after all.
    package var deletedDays: Set<Day> {
        Set(dueDays(startingAt: part.all("EXDATE").flatMap(\.parts)).compactMap(\.self))
    }

    /// Its parts that are no reminders.
    package var otherParts: [CalendarPart] {
        zip(part.parts, reminders(due: try? due())).filter { _, reminder in reminder == nil }.map(\.0)
    }

    /// For each of its parts, the reminder that it is. An alarm for a place, or for after the item's time, is none.
    func reminders(due: DueTime?) -> [Reminder?] {
        part.parts.map { alarm in
            guard let due, alarm.isPlainAlarm, let trigger = alarm["TRIGGER"] else { return nil }
            guard let offset = CalendarDuration.minutes(in: trigger.value) else {
                let time = try? clock.read(trigger)
                return time.flatMap { due.reminder(at: instant(of: trigger, reading: $0), in: clock.zone) }
            }
            guard let base = trigger["RELATED"]?.uppercased() == "END" ? due : start else { return nil }
            return Reminder(offset: offset + base.start.wallMinutes - due.start.wallMinutes, from: due)
        }
    }

    /// The wall clock cannot tell the two hours apart that a clock change doubles.
    private func instant(of trigger: CalendarLine, reading time: DueTime) -> Date {
        let universal = trigger.isUniversal ? DueTime(stamp: trigger.value)?.instant(in: .gmt) : nil
        return universal ?? time.instant(in: clock.zone)
    }

    /// When its alarms ring, as they are written.
    package var triggers: Set<String> {
        Set(part.parts("VALARM").compactMap { $0["TRIGGER"]?.keyword })
    }
}

extension CalendarPart {
    package var isDone: Bool {
        guard let status = self["STATUS"]?.keyword else { return self["COMPLETED"] != nil }
        return status == "COMPLETED" || status == "CANCELLED"
    }

    /// Apple gives an alarm for a place a time in 1976, and a snoozed one a relation.
    var isPlainAlarm: Bool {
        let isShown = ["DISPLAY", "AUDIO"].contains(self["ACTION"]?.keyword ?? "DISPLAY")
        let others = ["X-APPLE-PROXIMITY", "PROXIMITY", "X-APPLE-STRUCTURED-LOCATION", "RELATED-TO"]
        return kind == "VALARM" && isShown && !lines.contains { others.contains($0.name) }
    }
}

extension CalendarLine {
    var namesParent: Bool {
        name == "RELATED-TO" && (self["RELTYPE"] ?? "PARENT").uppercased() == "PARENT" && !value.isBlank
    }
}
