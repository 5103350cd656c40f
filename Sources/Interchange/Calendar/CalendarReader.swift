import CICal
import Checklists
import Foundation
import Household
import KeepsakeStore

/// Reads iCalendar to-dos.
struct CalendarReader {
    static let format = "ics"
    private static let depthLimit = 20
    private static let ownProperties = Set(
        """
        UID DTSTAMP SUMMARY DESCRIPTION DUE STATUS COMPLETED PRIORITY CATEGORIES X-KEEPSAKE-LIST \
        X-KEEPSAKE-REPEAT X-LIC-ERROR
        """
        .words)

    private let todo: CalendarComponent
    private let calendar: CalendarComponent
    private let zones: CalendarZones
    private let properties: [(name: String, property: CalendarComponent.Property)]

    static func plan(_ text: DecodedText, _ request: ImportRequest) throws -> ImportPlan? {
        guard recognizes(text.start) else { return nil }
        var list = try TaskList(format: "calendar file", layout: format, text: text)
        guard let root = CalendarComponent(parsing: try wellFormed(text)) else {
            throw CodingProblem("it is not a whole calendar")
        }
        defer { root.free() }
        let calendars = root.kind == ICAL_XROOT_COMPONENT ? root.children : [root]
        let parts = calendars.flatMap { calendar in
            (calendar.kind == ICAL_VTODO_COMPONENT ? [calendar] : calendar.children).map { ($0, calendar) }
        }
        let zones = CalendarZones()
        let todos = parts.filter { $0.0.kind == ICAL_VTODO_COMPONENT }.map { todo, calendar in
            CalendarReader(todo: todo, calendar: calendar, zones: zones)
        }
        let events = parts.count { $0.0.kind == ICAL_VEVENT_COMPONENT }
        if events > 0 {
            list.plan.skipped.append(.init(place: events.counting("event").description, text: "An event is no to-do."))
        }
        try add(todos, to: &list, zone: request.context.timeZone)
        return list.finish()
    }

    /// The file without its folds, if it is a calendar. A fold may fall inside a letter, so this comes before decoding.
    static func unfolding(_ data: Data) -> Data {
        let start = data.prefix(200).filter { (0x21..<0x80).contains($0) || $0 == 0 }
        guard recognizes(String(decoding: start, as: UTF8.self).lowercased()) else { return data }
        var result = Data()
        for byte in data {
            guard byte == 0x20 || byte == 0x09, result.last == 0x0A else {
                result.append(byte)
                continue
            }
            while result.last == 0x0A || result.last == 0x0D { result.removeLast() }
        }
        return result
    }

    private static func recognizes(_ start: String) -> Bool {
        start.hasPrefix("begin:vcalendar") || start.hasPrefix("begin:vtodo")
    }

    private init(todo: CalendarComponent, calendar: CalendarComponent, zones: CalendarZones) {
        self.todo = todo
        self.calendar = calendar
        self.zones = zones
        properties = todo.properties.map { ($0.name, $0) }
    }

    private subscript(name: String) -> CalendarComponent.Property? { properties.first { $0.name == name }?.property }

    private var parent: String? {
        properties.first {
            $0.name == "RELATED-TO" && ($0.property.parameter("RELTYPE") ?? "PARENT").uppercased() == "PARENT"
        }?.property.text
    }

    /// Parents first, wherever they stand. A circle of parents is entered at its first member.
    private static func add(_ todos: [CalendarReader], to list: inout TaskList, zone: TimeZone) throws {
        let masters = Dictionary(
            todos.indices.filter { todos[$0]["RECURRENCE-ID"] == nil }.map { (todos[$0]["UID"]?.text, $0) }
        ) { first, _ in first }
        let parents = todos.map { $0.parent.flatMap { masters[$0] } }
        let children = Dictionary(grouping: todos.indices) { parents[$0] }
        var stack: [(offset: Int, parent: Int?)] = ((children[nil] ?? []) + todos.indices).reversed().map { ($0, nil) }
        var seen: Set<Int> = []
        var titles: [OpaquePointer: String?] = [:]
        while let (offset, parent) = stack.popLast() {
            guard seen.insert(offset).inserted else { continue }
            let reader = todos[offset]
            let place = "to-do \(offset + 1)"
            guard reader["RECURRENCE-ID"] == nil || masters[reader["UID"]?.text] == nil else {
                list.plan.skipped.append(
                    .init(
                        place: place, text: "It is one occurrence of a to-do that repeats.",
                        detail: reader["SUMMARY"]?.text.quoted))
                continue
            }
            let title =
                titles[reader.calendar.pointer] ?? reader.calendar.properties.first { $0.name == "X-WR-CALNAME" }?.text
            titles[reader.calendar.pointer] = .some(title)
            let own = reader["X-KEEPSAKE-LIST"]?.value.removingPercentEncoding
            let number = try list.add(
                at: place, in: own ?? title, under: parent, id: reader["UID"].flatMap { UUID(uuidString: $0.text) }
            ) { try reader.item(in: zone, remarks: &$0) }
            stack += (children[offset] ?? []).reversed().map { ($0, number) }
        }
    }

    /// With even line ends and no blank lines. libical would drop a component that is cut short without a word.
    private static func wellFormed(_ text: DecodedText) throws -> String {
        var depth = 0
        let lines = try text.lines.map(\.text).filter { !$0.isEmpty }.map { line in
            let start = line.prefix(6).uppercased()
            guard start == "BEGIN:" || start.hasPrefix("END:") else { return line.replacing("\0", with: "") }
            depth += start == "BEGIN:" ? 1 : -1
            guard (0...depthLimit).contains(depth) else {
                throw CodingProblem("it nests over \(depthLimit) deep, or ends what it never began")
            }
            return line.uppercased().trimmingCharacters(in: .whitespaces)
        }
        guard depth == 0 else { throw CodingProblem("it is cut short") }
        return lines.joined(separator: "\r\n") + "\r\n"
    }

    private func item(in zone: TimeZone, remarks: inout [Message]) throws -> ChecklistItem {
        let errors = properties.filter { $0.name == "X-LIC-ERROR" }.map(\.property.text).filter {
            !$0.hasPrefix("No value")
        }
        if errors.contains(where: { $0.contains(" DUE ") }) { throw CodingProblem("its DUE is not a date") }
        if !errors.isEmpty { remarks.append("\(errors.count.counting("line")) of it could not be read.") }
        var item = ChecklistItem.named(self["SUMMARY"]?.text ?? "")
        let status = self["STATUS"]?.value.uppercased()
        item.isChecked = status == "COMPLETED" || status == "CANCELLED" || status == nil && self["COMPLETED"] != nil
        item.note = self["DESCRIPTION"]?.text ?? ""
        item.tags = properties.filter { $0.name == "CATEGORIES" }.map { $0.property.text.words.joined(separator: "-") }
        item.priority = self["PRIORITY"].flatMap { Int($0.value) }.flatMap(ChecklistItem.Priority.init(calendarRank:))
        if let due = self["DUE"] ?? (self["RRULE"] == nil ? nil : self["DTSTART"]) {
            (item.due, item.time) = try moment(of: due, in: zone, remarks: &remarks)
        }
        item.recurrence =
            self["X-KEEPSAKE-REPEAT"]?.value.removingPercentEncoding.flatMap(Recurrence.init(phrase:))
            ?? self["RRULE"].flatMap { Recurrence(rule: $0.value, due: item.due) }
        if let rule = self["RRULE"], item.recurrence == nil { remarks.append(TaskList.unknownRepeat(rule.value)) }
        let used = Self.ownProperties.union(item.recurrence == nil ? [] : ["RRULE", "DTSTART"]).union(
            parent == nil ? [] : ["RELATED-TO"]
        ).subtracting(item.isChecked ? ["COMPLETED"] : [])
        let kept = properties.filter { !used.contains($0.name) }.map(\.property.line) + todo.children.map(\.text)
        item.kept[Self.format] = kept.isEmpty ? nil : kept
        return item
    }

    /// A day, or a floating time, stays as it is written. Only a time with a zone is moved into the user's.
    private func moment(
        of property: CalendarComponent.Property, in local: TimeZone, remarks: inout [Message]
    ) throws -> (Day?, TimeOfDay?) {
        let written = icaltime_from_string(property.value)
        guard let day = Day(year: Int(written.year), month: Int(written.month), day: Int(written.day)) else {
            throw CodingProblem("its \(property.name) is not a date")
        }
        guard written.is_date == 0, let time = TimeOfDay(hour: Int(written.hour), minute: Int(written.minute)) else {
            return (day, nil)
        }
        let wall = Date(timeIntervalSince1970: Double(day.number) * 86400 + Double(time.minutes) * 60)
        let name = property.parameter("TZID")?.trimmingCharacters(in: ["\""]) ?? ""
        let instant: Date
        if let zone = keepsake_time_is_utc(written) ? .gmt : TimeZone(plainName: name) {
            instant = wall - Double(zone.secondsFromGMT(for: wall - Double(zone.secondsFromGMT(for: wall))))
        } else if written.year <= CalendarZones.lastYear,
            let defined = try zones.instant(of: written, inZoneNamed: name, of: calendar)
        {
            instant = defined
        } else {
            if !name.isEmpty {
                remarks.append("Its time zone \(name.quoted) is unknown, so its time is taken as yours.")
            }
            return (day, time)
        }
        return (Day(instant, in: local), TimeOfDay(of: instant, in: local))
    }
}

extension ChecklistItem.Priority {
    fileprivate init?(calendarRank rank: Int) {
        switch rank {
        case 1...4: self = .high
        case 5: self = .medium
        case 6...: self = .low
        default: return nil
        }
    }
}
