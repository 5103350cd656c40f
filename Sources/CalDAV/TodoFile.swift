import Checklists
import Foundation
import Household
import Interchange
import KeepsakeStore

/// The calendar of one item: its to-do, and whatever else a client has put beside that.
struct TodoFile {
    static let mediaType = "text/calendar; charset=utf-8; component=VTODO"
    private static let sizeLimit = 1 << 20
    /// The same state must give the same bytes, so an item that no client has sent has no true one.
    private static let stamp = "DTSTAMP:20260101T000000Z"

    var todo: CalendarTodo
    let uid: String
    /// Without the to-do.
    var calendar: CalendarPart
    /// Where that stands among its parts.
    private let place: Int

    /// Reads what a client sends, and refuses all but one to-do with its own occurrences.
    init(_ bytes: some Collection<UInt8>, in zone: TimeZone, zones: CalendarZones) throws {
        guard bytes.count <= Self.sizeLimit else {
            throw DAVError(breaking: .calDAV("max-resource-size"), "A to-do has at most \(Self.sizeLimit >> 20) MB.")
        }
        let calendars = try CalendarPart.all(in: bytes.drop { $0 >= 0x80 })
        guard calendars.count == 1, calendars[0].kind == "VCALENDAR" else {
            throw CodingProblem("it is not one calendar")
        }
        calendar = calendars[0]
        let todos = calendar.parts("VTODO")
        guard !todos.isEmpty, calendar.parts("VEVENT").isEmpty, calendar.parts("VJOURNAL").isEmpty else {
            throw DAVError(breaking: .calDAV("supported-calendar-component"), "A list holds only to-dos.")
        }
        let masters = todos.filter { $0["RECURRENCE-ID"] == nil }
        guard let uid = todos[0]["UID"]?.text, !uid.isBlank, uid.utf8.count <= 1000, masters.count <= 1,
            todos.allSatisfy({ $0["UID"]?.text == uid }),
            let place = calendar.parts.firstIndex(of: masters.first ?? todos[0])
        else {
            throw DAVError(breaking: .calDAV("valid-calendar-object-resource"), "A file holds one to-do, with a UID.")
        }
        self.uid = uid
        self.place = place
        let clock = CalendarClock(of: calendar, in: zone, zones: zones)
        todo = CalendarTodo(calendar.parts.remove(at: place), clock: clock)
    }

    /// What a client has sent of an item, with all that has changed since.
    init(of item: ChecklistItem, parentUID: String?, in zone: TimeZone, zones: CalendarZones) throws {
        let fields = TodoFields(of: item, parentUID: parentUID)
        // An import may have brought an upload that is none. The item's own fields are enough then.
        if let upload = item.upload, var sent = try? TodoFile(upload.text.utf8, in: zone, zones: zones),
            sent.uid == upload.uid,
            (try? sent.todo.write(fields, alarms: .instant)) != nil
        {
            self = sent
            return
        }
        uid = item.uid
        calendar = .calendar(of: [])
        place = 0
        todo = CalendarTodo(
            CalendarPart("VTODO", lines: [Self.stamp]), clock: CalendarClock(of: calendar, in: zone, zones: zones))
        todo.part["UID"] = CalendarLine("UID", text: uid)
        try todo.write(fields, alarms: .instant)
        todo.addKept(of: item)
    }

    var whole: CalendarPart {
        var whole = calendar
        whole.parts.insert(todo.part, at: min(place, whole.parts.count))
        return whole
    }

    var text: String { whole.text }

    var rank: Int? { todo.part["X-APPLE-SORT-ORDER"].flatMap { Int($0.keyword) } }

    static func tag(of text: String) -> String { "\"\(UUID(digestOf: Data(text.utf8)).uuidString.lowercased())\"" }
}
