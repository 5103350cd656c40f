import Checklists
import Foundation
import Household
import KeepsakeStore

/// What is due, as events with alarms, since most phones' calendars pass over to-dos.
package enum CalendarFeed {
    private static let itemLimit = 5000
    private static let years = 10

    /// Times are in the context's zone. Google Calendar would read floating ones as UTC.
    package static func data(from store: ScopedStore) throws -> Data {
        let context = store.context
        let zone = context.timeZone
        let items = try ChecklistsModel(store).due(through: context.today.adding(months: years * 12))
            .page(limit: itemLimit).records
        let lines = ["X-WR-CALNAME:Keepsake", "X-WR-TIMEZONE:\(zone.identifier)", "X-PUBLISHED-TTL:PT1H"]
        let times = items.compactMap { $0.time == nil ? nil : $0.dueTime?.instant(in: zone) }
        let definitions = times.extent.map { [definition(of: zone, during: $0)] } ?? []
        let events = items.compactMap { event(for: $0, context: context) }
        return Data(CalendarPart.calendar(lines: lines, of: definitions + events).text.utf8)
    }

    private static func event(for item: ChecklistItem, context: DeviceContext) -> CalendarPart? {
        guard let due = item.dueTime else { return nil }
        let start = due.time == nil ? "VALUE=DATE" : "TZID=\(context.timeZone.identifier)"
        var event = CalendarPart(
            "VEVENT",
            lines: [
                "UID:\(item.id)", "DTSTAMP:\(context.clock().stamp)", "DTSTART;\(start):\(due.stamp)",
                due.time.map { _ in "DURATION:PT15M" }, "TRANSP:TRANSPARENT",
            ])
        event["SUMMARY"] = CalendarLine("SUMMARY", text: item.name)
        event["DESCRIPTION"] = item.note.isEmpty ? nil : CalendarLine("DESCRIPTION", text: item.note)
        // A calendar has no digest, so here an item without a time rings too.
        event.parts = (item.reminders ?? [.atTheTime]).map { reminder in
            let offset = CalendarDuration.text(ofMinutes: reminder.offset(from: due))
            var alarm = CalendarPart("VALARM", lines: ["ACTION:DISPLAY", "TRIGGER:\(offset)"])
            alarm["DESCRIPTION"] = event["SUMMARY"].map { CalendarLine("DESCRIPTION", text: $0.text) }
            return alarm
        }
        return event
    }

    /// A zone with each of its clock changes in some time.
    private static func definition(of zone: TimeZone, during span: ClosedRange<Date>) -> CalendarPart {
        let start = span.lowerBound - 2 * 86400
        let changes = sequence(first: start, next: zone.nextDaylightSavingTimeTransition(after:))
        let observances = changes.prefix { $0 <= span.upperBound }.prefix(400).map { change in
            let before = zone.secondsFromGMT(for: change - 1)
            let lines = [
                "DTSTART:\((change + Double(before)).stamp.dropLast())", "TZOFFSETFROM:\(offset(before))",
                "TZOFFSETTO:\(offset(zone.secondsFromGMT(for: change)))",
            ]
            return CalendarPart(zone.isDaylightSavingTime(for: change) ? "DAYLIGHT" : "STANDARD", lines: lines)
        }
        return CalendarPart("VTIMEZONE", lines: ["TZID:\(zone.identifier)"], parts: observances)
    }

    private static func offset(_ seconds: Int) -> String {
        (seconds < 0 ? "-" : "+") + TimeOfDay(minutes: abs(seconds) / 60).rawValue.filter(\.isNumber)
    }
}
