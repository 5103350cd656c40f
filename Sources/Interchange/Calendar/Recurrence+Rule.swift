import Checklists
import Foundation
import Household

/// iCalendar's `RRULE`.
extension Recurrence {
    private static let dayCodes = "MO TU WE TH FR SA SU".words
    private static let frequencies: [Unit: String] = [
        .day: "DAILY", .week: "WEEKLY", .month: "MONTHLY", .year: "YEARLY",
    ]

    /// Nil for a rule that Keepsake cannot follow exactly.
    ///
    /// - Parameter zone: The user's, in which a rule's end is read.
    init?(rule: String, due: DueTime?, in zone: TimeZone) {
        let pairs = rule.trimmed.uppercased().split(separator: ";").map { $0.split(separator: "=").map(String.init) }
        guard pairs.allSatisfy({ $0.count == 2 }) else { return nil }
        var parts = Dictionary(pairs.map { ($0[0], $0[1]) }) { first, _ in first }
        let count = parts.removeValue(forKey: "COUNT").map { Int($0) ?? 0 }
        let end = parts.removeValue(forKey: "UNTIL")
        let lastDay = end.flatMap { Self.lastDay(until: $0, due: due, in: zone) }
        guard Self.counts.contains(count ?? 1), (end == nil) == (lastDay == nil) else { return nil }
        guard let endless = Recurrence(parts: parts, due: due?.day) else { return nil }
        self = endless
        self.count = count
        self.lastDay = lastDay
    }

    /// The nearest rule. Other calendars skip a month that lacks the day, so the 31st is written as the last.
    ///
    /// - Parameter zone: The user's, if the rule's end is to be in UTC.
    package func rule(due: DueTime, zone: TimeZone? = nil) -> String {
        var parts = ["FREQ=\(Self.frequencies[unit] ?? "WEEKLY")", "INTERVAL=\(unit == .weekday ? 1 : interval)"]
        let days = (0..<7).filter { unit == .weekday ? $0 < 5 : weekdays.contains($0) }
        if !days.isEmpty { parts.append("BYDAY=" + days.map { Self.dayCodes[$0] }.joined(separator: ",")) }
        if let place, let weekday = place.weekday {
            parts.append("BYDAY=\(place.number)\(Self.dayCodes[weekday.clamped(to: 0...6)])")
        } else if unit == .month, case let day = place?.number ?? dayOfMonth ?? due.day.day, place != nil || day == 31 {
            parts.append("BYMONTHDAY=\(day == 31 ? PlaceInMonth.last : day)")
        }
        if let count {
            parts.append("COUNT=\(count)")
        } else if let lastDay {
            let end = DueTime(lastDay, at: due.time.map { _ in TimeOfDay(minutes: -1) })
            let universal = end.time == nil ? nil : zone.map { end.instant(in: $0).stamp }
            parts.append("UNTIL=\(universal ?? end.stamp)")
        }
        return parts.joined(separator: ";")
    }

    /// The same schedule, some days later. Nil if no repeat can say that.
    func shifted(by days: Int) -> Recurrence? {
        let named = unit == .weekday ? Array(0..<5) : weekdays
        guard days != 0, place != nil || !named.isEmpty else { return self }
        var shifted: Recurrence
        if let place {
            guard place.weekday == nil, [place.number, place.number + days].allSatisfy((1...28).contains),
                let later = PlaceInMonth(place.number + days)
            else { return nil }
            shifted = Recurrence(everyMonths: interval, on: later)
        } else {
            let offset = (days % 7 + 7) % 7
            guard interval == 1 || Set(named.map { $0 + offset < 7 }).count == 1 else { return nil }
            shifted = Recurrence(every: interval, .week, on: named.map { ($0 + offset) % 7 })
        }
        (shifted.count, shifted.lastDay) = (count, lastDay)
        return shifted
    }

    private init?(parts all: [String: String], due: Day?) {
        var parts = all
        let frequency = parts.removeValue(forKey: "FREQ")
        let weekStart = parts.removeValue(forKey: "WKST").flatMap(Self.dayCodes.firstIndex) ?? 0
        guard let unit = Self.frequencies.first(where: { $0.value == frequency })?.key,
            let interval = Int(parts.removeValue(forKey: "INTERVAL") ?? "1"), Self.intervals.contains(interval)
        else { return nil }
        let namesOwnMonth = unit == .year && parts["BYMONTH"].flatMap { Int($0) } == due?.month
        if namesOwnMonth, parts.removeValue(forKey: "BYMONTH") != nil, let place = Self.place(in: parts) {
            guard Self.intervals.contains(interval * 12) else { return nil }
            let isOwnDay = place.weekday == nil && place.number == due?.day
            self = isOwnDay ? Recurrence(every: interval, .year) : Recurrence(everyMonths: interval * 12, on: place)
        } else if parts.isEmpty {
            self.init(every: interval, unit)
        } else if unit == .month, let place = Self.place(in: parts) {
            self.init(everyMonths: interval, on: place)
        } else if unit == .week || unit == .day && interval == 1, let days = Self.weekdays(in: parts) {
            // Keepsake's weeks start on Monday, which matters if some are left out and the days lie on both sides.
            guard interval == 1 || Set(days.map { $0 < weekStart }).count == 1 else { return nil }
            let isWorkweek = Set(days) == Set(0..<5) && interval == 1
            self = isWorkweek ? Recurrence(.weekday) : Recurrence(every: interval, .week, on: days)
        } else {
            return nil
        }
    }

    private static func weekdays(in parts: [String: String]) -> [Int]? {
        guard parts.count == 1, let codes = parts["BYDAY"]?.split(separator: ",").map(String.init) else { return nil }
        let days = codes.compactMap(dayCodes.firstIndex)
        return days.count == codes.count && !days.isEmpty ? days : nil
    }

    private static func place(in parts: [String: String]) -> PlaceInMonth? {
        if parts.count == 1, let day = parts["BYMONTHDAY"] { return Int(day).flatMap { PlaceInMonth($0) } }
        guard let code = parts["BYDAY"], let weekday = dayCodes.firstIndex(of: String(code.suffix(2))) else {
            return nil
        }
        let position = parts["BYSETPOS"]
        guard parts.count == (position == nil ? 1 : 2), position == nil || code.count == 2 else { return nil }
        return Int(position ?? String(code.dropLast(2))).flatMap { PlaceInMonth($0, weekday: weekday) }
    }

    private static func lastDay(until stamp: String, due: DueTime?, in zone: TimeZone) -> Day? {
        guard var end = DueTime(stamp: stamp) else { return nil }
        // For a repeat of whole days, some programs write the day's start or end as if it were in UTC.
        let isWholeDay = due?.time == nil && [0, 1439].contains(end.time?.minutes)
        if stamp.hasSuffix("Z"), !isWholeDay { end = DueTime(end.instant(in: .gmt), in: zone) ?? end }
        guard let time = due?.time, let endTime = end.time, endTime < time else { return end.day }
        return end.day.adding(days: -1)
    }
}
