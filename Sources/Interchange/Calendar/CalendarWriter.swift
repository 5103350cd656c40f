import CICal
import Checklists
import Foundation
import Household
import KeepsakeStore

/// Writes items as iCalendar. Times are floating, so a calendar shows them on the clock of wherever it is.
package enum CalendarWriter {
    private static let feedLimit = 5000

    /// What is due, as events with alarms, since most phones' calendars pass over to-dos.
    package static func feed(from store: ScopedStore) throws -> Data {
        let context = store.context
        let items = try ChecklistsModel(store).due(through: context.today.adding(days: 3660)).page(limit: feedLimit)
            .records
        return calendar(
            lines: ["X-WR-CALNAME:Keepsake", "X-PUBLISHED-TTL:PT1H"], of: items.map { event(for: $0, context: context) }
        )
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let todos = try options.outlines(in: store, context: context).flatMap { list, items in
            items.map { todo(for: $0, in: list, context: context) }
        }
        return ExportedFile(name: "checklists.ics", data: calendar(lines: [], of: todos), recordCount: todos.count)
    }

    private static func calendar(lines: [String], of components: [CalendarComponent]) -> Data {
        let calendar = CalendarComponent(ICAL_VCALENDAR_COMPONENT)
        defer { calendar.free() }
        calendar.add(lines: ["VERSION:2.0", "PRODID:-//Keepsake//Checklists//EN"] + lines)
        components.forEach(calendar.add)
        return Data(calendar.text.utf8)
    }

    private static func component(
        _ kind: icalcomponent_kind, for item: ChecklistItem, context: DeviceContext
    ) -> CalendarComponent {
        let component = CalendarComponent(kind)
        let stamp = context.clock().formatted(Date.ISO8601FormatStyle(dateSeparator: .omitted, timeSeparator: .omitted))
        component.add(lines: ["UID:\(item.id)", "DTSTAMP:\(stamp)"])
        component.add(ICAL_SUMMARY_PROPERTY, text: item.name)
        component.add(ICAL_DESCRIPTION_PROPERTY, text: item.note)
        return component
    }

    private static func due(_ name: String, of item: ChecklistItem) -> String? {
        guard let day = item.due?.description.filter(\.isNumber) else { return nil }
        return item.time.map { "\(name):\(day)T\($0.rawValue.filter(\.isNumber))00" } ?? "\(name);VALUE=DATE:\(day)"
    }

    private static func event(for item: ChecklistItem, context: DeviceContext) -> CalendarComponent {
        let event = component(ICAL_VEVENT_COMPONENT, for: item, context: context)
        let alarm = CalendarComponent(ICAL_VALARM_COMPONENT)
        event.add(lines: [due("DTSTART", of: item), item.time.map { _ in "DURATION:PT15M" }, "TRANSP:TRANSPARENT"])
        alarm.add(lines: ["ACTION:DISPLAY", item.time == nil ? "TRIGGER:PT9H" : "TRIGGER:PT0S"])
        alarm.add(ICAL_DESCRIPTION_PROPERTY, text: item.name)
        event.add(alarm)
        return event
    }

    private static func todo(for item: ChecklistItem, in list: Checklist, context: DeviceContext) -> CalendarComponent {
        let todo = component(ICAL_VTODO_COMPONENT, for: item, context: context)
        let escaped = { (text: String) in text.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "" }
        for tag in item.tags { todo.add(ICAL_CATEGORIES_PROPERTY, text: tag) }
        todo.add(lines: [
            due("DUE", of: item), "STATUS:\(item.isChecked ? "COMPLETED" : "NEEDS-ACTION")",
            item.priority.map { "PRIORITY:\([.high: 1, .medium: 5][$0] ?? 9)" },
            item.parentID.map { "RELATED-TO:\($0)" }, "X-KEEPSAKE-LIST:\(escaped(list.name))",
        ])
        if let recurrence = item.recurrence {
            let rule = item.due.map(recurrence.rule(due:))
            let isExact = rule.flatMap { Recurrence(rule: $0, due: item.due) }?.description == recurrence.description
            todo.add(lines: [
                due("DTSTART", of: item), rule.map { "RRULE:\($0)" },
                isExact ? nil : "X-KEEPSAKE-REPEAT:\(escaped(recurrence.description))",
            ])
        }
        let outdated = (item.recurrence == nil ? [] : ["RRULE", "DTSTART"]) + (item.isChecked ? [] : ["COMPLETED"])
        todo.add(lines: item.kept[CalendarReader.format]?.filter { !outdated.contains(where: $0.hasPrefix) } ?? [])
        return todo
    }
}
