import Checklists
import Foundation
import Household
import KeepsakeStore

/// Writes items as iCalendar to-dos. Times are floating, so a calendar shows them on the clock of wherever it is.
enum CalendarWriter {
    /// The properties for what iCalendar cannot say. Their values have `%` codes.
    enum Own: String, CaseIterable {
        case list = "X-KEEPSAKE-LIST"
        case section = "X-KEEPSAKE-SECTION"
        case recurrence = "X-KEEPSAKE-REPEAT"
        case silence = "X-KEEPSAKE-SILENT"
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        let model = ChecklistsModel(store: store, context: context)
        let zones = CalendarZones()
        var definitions: [CalendarPart] = []
        let todos = try options.outlines(in: store, context: context).flatMap { list, items in
            try items.map { item in
                let sent = item.upload.flatMap { try? CalendarPart.all(in: $0.text.utf8).first }
                definitions += sent?.parts("VTIMEZONE") ?? []
                let own: [Own: String?] = [.list: list.name, .section: try model.section(of: item)?.name]
                return try todo(for: item, sent: sent, own: own, context: context, zones: zones)
            }
        }
        let calendar = CalendarPart.calendar(of: definitions.distinct { $0["TZID"]?.text } + todos)
        return ExportedFile(name: "checklists.ics", data: Data(calendar.text.utf8), recordCount: todos.count)
    }

    /// - Parameter sent: The calendar that a CalDAV client has sent for the item.
    private static func todo(
        for item: ChecklistItem, sent: CalendarPart?, own: [Own: String?], context: DeviceContext, zones: CalendarZones
    ) throws -> CalendarPart {
        let master = sent?.masterTodo
        let clock = CalendarClock(of: sent ?? .calendar(of: []), in: context.timeZone, zones: zones)
        var todo = CalendarTodo(master ?? CalendarPart("VTODO"), clock: clock)
        todo.part["UID"] = CalendarLine("UID:\(item.id)")
        todo.part["DTSTAMP"] = CalendarLine("DTSTAMP:\(context.clock().stamp)")
        try todo.write(TodoFields(of: item, parentUID: item.parentID?.uuidString), alarms: .offset)
        if master == nil { todo.addKept(of: item) }
        var own = own
        let repeatText = item.recurrence?.description
        if repeatText != todo.recurrence(due: item.dueTime)?.description { own[.recurrence] = repeatText }
        if item.time != nil, item.activeReminders.isEmpty { own[.silence] = "TRUE" }
        for name in Own.allCases {
            let value = own[name]??.addingPercentEncoding(withAllowedCharacters: .alphanumerics)
            todo.part[name.rawValue] = value.map { CalendarLine("\(name.rawValue):\($0)") }
        }
        return todo.part
    }
}
