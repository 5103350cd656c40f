import Checklists
import Foundation
import Household
import Interchange

/// The filter of a `calendar-query`. Where it cannot be sure, it lets a to-do through.
struct Filter {
    private static let testLimit = 100
    private static let absent = Name.calDAV("is-not-defined")

    private let root: Element?

    init(in query: Element) throws {
        root = query[.calDAV("filter")]
        guard root.map(Self.size) ?? 0 <= Self.testLimit else {
            throw DAVError(breaking: .calDAV("supported-filter"), "A filter has at most \(Self.testLimit) parts.")
        }
    }

    func accepts(_ file: TodoFile) -> Bool {
        root?.all(.calDAV("comp-filter")).allSatisfy { Self.holds($0, among: [file.whole], of: file) } ?? true
    }

    private static func size(of element: Element) -> Int { element.children.map(size).reduce(1, +) }

    private static func holds(_ filter: Element, among parts: [CalendarPart], of file: TodoFile) -> Bool {
        let named = parts.filter { $0.kind == filter.attributes["name"]?.uppercased() }
        guard filter[absent] == nil else { return named.isEmpty }
        return named.contains { part in
            let isInTime = part.kind != "VTODO" || filter[.calDAV("time-range")].map { overlaps($0, file.todo) } ?? true
            return isInTime && filter.all(.calDAV("prop-filter")).allSatisfy { holds($0, for: part) }
                && filter.all(.calDAV("comp-filter")).allSatisfy { holds($0, among: part.parts, of: file) }
        }
    }

    private static func holds(_ filter: Element, for part: CalendarPart) -> Bool {
        let lines = part.all(filter.attributes["name"]?.uppercased() ?? "")
        guard filter[absent] == nil else { return lines.isEmpty }
        guard let match = filter[.calDAV("text-match")] else { return !lines.isEmpty }
        let spelled = { (text: String) in match.attributes["collation"] == "i;octet" ? text : text.lowercased() }
        let isFound = lines.contains { match.text.isEmpty || spelled($0.text).contains(spelled(match.text)) }
        return !lines.isEmpty && isFound != (match.attributes["negate-condition"] == "yes")
    }

    /// One without a day is in every range, and one that repeats in every later one.
    private static func overlaps(_ range: Element, _ todo: CalendarTodo) -> Bool {
        guard let due = try? todo.due() else { return true }
        let zone = todo.clock.zone
        let bound = { (name: String) in range.attributes[name].flatMap(DueTime.init(stamp:))?.instant(in: .gmt) }
        let first = (todo.start ?? due).start.instant(in: zone)
        let last = due.start.adding(minutes: due.time == nil ? 1439 : 0).instant(in: zone)
        let repeats = todo.part["RRULE"] != nil
        let beginsInTime = bound("end").map { first <= $0 } ?? true
        let lastsUntilStart = bound("start").map { last >= $0 } ?? true
        return beginsInTime && (repeats || lastsUntilStart)
    }
}
