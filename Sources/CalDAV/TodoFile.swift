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
    private var calendar: CalendarPart
    /// Where that stands among its parts.
    private let place: Int

    /// Reads what a client sends, and refuses all but one to-do with its own occurrences.
    init(_ bytes: some Collection<UInt8>, in zone: TimeZone) throws {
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
        let clock = CalendarClock(of: calendar, in: zone)
        todo = CalendarTodo(calendar.parts.remove(at: place), clock: clock)
    }

    /// What a client has sent of an item, with all that has changed since.
    init(of item: ChecklistItem, parentUID: String?, in zone: TimeZone) throws {
        let fields = TodoFields(of: item, parentUID: parentUID)
        // An import may have brought an upload that is none. The item's own fields are enough then.
        if let upload = item.upload, var sent = try? TodoFile(upload.text.utf8, in: zone), sent.uid == upload.uid,
            (try? sent.todo.write(fields, alarms: .instant)) != nil
        {
            self = sent
            return
        }
        uid = item.uid
        calendar = .calendar(of: [])
        place = 0
        todo = CalendarTodo(CalendarPart("VTODO", lines: [Self.stamp]), clock: CalendarClock(of: calendar, in: zone))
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

    static func tag(of text: String) -> String { "\"\(UUID(digestOf: Data(text.utf8)).uuidString.lowercased())\"" }

    /// Moves a repeating item past the times that are ticked or deleted in this file, and takes those out of it.
    ///
    /// Thunderbird says both in this way, and leaves the to-do's own day as it was. Returns whether one was ticked.
    mutating func passOccurrences(of item: inout ChecklistItem, today: Day) throws -> Bool {
        let ticked = Set(try calendar.parts("VTODO").filter(\.isDone).compactMap(dueDay(ofOccurrence:)))
        let deleted = Set(try todo.part.all("EXDATE").flatMap(\.parts).compactMap(dueDay(ofStart:)))
        var hasTick = false
        while item.recurrence != nil, !item.isChecked, let due = item.due {
            if ticked.contains(due) || due < today && ticked.contains(where: (due...today).contains) {
                hasTick = true
                if !item.comeBack(tickedOn: today) { item.isChecked = true }
            } else if !deleted.contains(due) || !item.skip(on: due) {
                break
            }
            // One that counts from its tick may land where it was.
            guard item.due ?? due > due else { break }
        }
        guard item.recurrence != nil, let due = item.due else { return hasTick }
        calendar.parts = try calendar.parts.filter { part in
            guard part.kind == "VTODO", part.isDone, let day = try dueDay(ofOccurrence: part) else { return true }
            return day > due || day == due && !hasTick
        }
        return hasTick
    }

    private func dueDay(ofOccurrence part: CalendarPart) throws -> Day? {
        try part["RECURRENCE-ID"].flatMap(dueDay(ofStart:))
    }

    /// An occurrence goes by its start, which may lie some days before it is due.
    private func dueDay(ofStart line: CalendarLine) throws -> Day? {
        guard let due = try todo.due(), let occurrence = try? todo.clock.read(line) else { return nil }
        return occurrence.day.adding(days: due.day.number - (todo.start ?? due).day.number)
    }
}
