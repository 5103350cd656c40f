import Checklists
import Foundation
import Household
import KeepsakeStore

/// Turns a calendar's times into those on the user's wall clock, and back.
package struct CalendarClock {
    /// The user's.
    package let zone: TimeZone

    private let definitions: [String?: CalendarPart]
    private let zones: CalendarZones

    /// - Parameter zones: Those that have been worked out already, which takes long.
    package init(of calendar: CalendarPart, in zone: TimeZone, zones: CalendarZones) {
        self.zone = zone
        self.zones = zones
        definitions = Dictionary(calendar.parts("VTIMEZONE").map { ($0["TZID"]?.text, $0) }) { first, _ in first }
    }

    /// A day, or a floating time, stays as it is written. So does a time whose zone is unknown.
    package func read(_ line: CalendarLine) throws -> DueTime {
        guard let written = DueTime(stamp: line.value) else { throw CodingProblem("its \(line.name) is not a date") }
        guard written.time != nil else { return written }
        var instant = namedZone(of: line).map { written.instant(in: $0) }
        if instant == nil, written.day.year <= CalendarZones.lastYear, let definition = definition(for: line) {
            instant = try zones.instant(of: written, definedBy: definition)
        }
        return instant.flatMap { DueTime($0, in: zone) } ?? written
    }

    func hasUnknownZone(_ line: CalendarLine) -> Bool {
        line["TZID"] != nil && namedZone(of: line) == nil && definition(for: line) == nil
    }

    /// - Parameter model: The line that it replaces, whose zone it keeps. Without one, the time is floating.
    func line(_ name: String, for due: DueTime, like model: CalendarLine? = nil) -> CalendarLine {
        guard due.time != nil else { return CalendarLine("\(name);VALUE=DATE:\(due.stamp)") }
        guard let model, let theirs = namedZone(of: model), let there = DueTime(due.instant(in: zone), in: theirs)
        else {
            return CalendarLine("\(name):\(due.stamp)")
        }
        guard let zoneName = model["TZID"], !model.isUniversal else { return CalendarLine("\(name):\(there.stamp)Z") }
        return CalendarLine("\(name);TZID=\(zoneName):\(there.stamp)")
    }

    private func definition(for line: CalendarLine) -> CalendarPart? { line["TZID"].flatMap { definitions[$0] } }

    private func namedZone(of line: CalendarLine) -> TimeZone? {
        line.isUniversal ? .gmt : line["TZID"].flatMap(TimeZone.init(plainName:))
    }
}

extension CalendarLine {
    var isUniversal: Bool { keyword.hasSuffix("Z") }
}

extension DueTime {
    /// Reads `20270305` and `20270305T170000`, also with a `Z` or with dashes and colons. Seconds are dropped.
    package init?(stamp: String) {
        let halves = stamp.trimmed.uppercased().filter { !"-:Z".contains($0) }.split(separator: "T")
        guard halves.map(\.count) == [8] || halves.map(\.count) == [8, 6] else { return nil }
        let numbers = halves.compactMap { $0.allSatisfy(\.isASCIIDigit) ? Int($0) : nil }
        guard numbers.count == halves.count, let date = numbers.first,
            let day = Day(year: date / 10_000, month: date / 100 % 100, day: date % 100)
        else { return nil }
        let time = numbers.dropFirst().first.flatMap { TimeOfDay(hour: $0 / 10_000, minute: $0 / 100 % 100) }
        guard time != nil || numbers.count == 1 else { return nil }
        self.init(day, at: time)
    }

    var stamp: String {
        let date = day.description.filter(\.isNumber)
        return time.map { "\(date)T\($0.rawValue.filter(\.isNumber))00" } ?? date
    }

    /// A day without a time starts at midnight.
    package var start: DueTime { DueTime(day, at: time ?? TimeOfDay(minutes: 0)) }
}

extension Date {
    /// In UTC, to the minute.
    var stamp: String { (DueTime(self, in: .gmt) ?? DueTime(.epoch).start).stamp + "Z" }
}

/// iCalendar's `DURATION`, in whole minutes.
enum CalendarDuration {
    private static let seconds: [Character: Int] = ["W": 604_800, "D": 86400, "H": 3600, "M": 60, "S": 1]

    /// Reads such as `-P1DT30M`.
    static func minutes(in text: String) -> Int? {
        var rest = text.trimmed.uppercased()[...]
        let sign = rest.first == "-" ? -1 : 1
        rest = rest.drop { $0 == "-" || $0 == "+" }
        guard rest.popFirst() == "P", !rest.isEmpty, rest.count <= 40 else { return nil }
        var sum = 0
        while !rest.isEmpty {
            if rest.first == "T" { rest.removeFirst() }
            let digits = rest.prefix(while: \.isASCIIDigit)
            rest = rest.dropFirst(digits.count)
            guard digits.count <= 9, let count = Int(digits), let unit = rest.popFirst().flatMap({ seconds[$0] }) else {
                return nil
            }
            sum += count * unit
        }
        return sign * sum / 60
    }

    static func text(ofMinutes minutes: Int) -> String {
        let length = abs(minutes)
        let days = length >= 1440 ? "\(length / 1440)D" : ""
        let hours = length % 1440 >= 60 ? "\(length % 1440 / 60)H" : ""
        let clock = hours + (length % 60 > 0 ? "\(length % 60)M" : "")
        guard length > 0 else { return "PT0S" }
        return "\(minutes < 0 ? "-" : "")P\(days)\(clock.isEmpty ? "" : "T")\(clock)"
    }
}

extension Reminder {
    /// The reminder that a calendar means by an offset from an item's time, or from the start of its day.
    ///
    /// Nobody wants to be woken at midnight, so whole days before a day mean its morning.
    init?(offset: Int, from due: DueTime) {
        let isFromMidnight = due.time == nil && !offset.isMultiple(of: 1440)
        self.init(minutesBefore: (isFromMidnight ? DueTime.morning.minutes : 0) - offset)
    }

    func offset(from due: DueTime) -> Int { due.wallMinutes - due.start.wallMinutes - max(minutesBefore, 0) }
}
