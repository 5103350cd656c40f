import Household

/// How an item comes back after it is ticked.
public struct Recurrence: Codable, Hashable, Sendable, CustomStringConvertible {
    /// What the interval counts.
    public enum Unit: String, Codable, CaseIterable, Sendable {
        /// Days.
        case day
        /// Monday to Friday.
        case weekday
        /// Weeks.
        case week
        /// Months.
        case month
        /// Years.
        case year
    }

    package static let intervals = 1...1000
    package static let counts = 1...100_000
    static let skippedLimit = 1000

    /// What the interval counts.
    public let unit: Unit
    /// From 1 to 1,000.
    public let interval: Int
    /// The days of a weekly schedule, from 0 for Monday. Empty for the due day's own.
    public let weekdays: [Int]
    /// The day of a monthly schedule. Nil for the due day's own.
    public private(set) var place: PlaceInMonth?
    /// Whether the interval starts when the item is ticked, and not when it was due.
    public package(set) var isFromCompletion: Bool
    /// It does not come back after this day.
    public var lastDay: Day?
    /// How many times are left, with the one that is due. Each tick and each skip uses one.
    public var count: Int?
    /// The day of the month that a shorter month has cut back, so that the 31st comes back after February.
    package var dayOfMonth: Int?
    /// Later times that a calendar has deleted, or has ticked ahead.
    var skippedDays: [Day]?

    /// Describes a repeat.
    public init(every interval: Int = 1, _ unit: Unit, on weekdays: [Int] = [], isFromCompletion: Bool = false) {
        self.unit = unit
        self.interval = interval.clamped(to: Self.intervals)
        self.isFromCompletion = isFromCompletion
        self.weekdays = unit == .week ? (0..<7).filter(weekdays.contains) : []
    }

    /// Describes a repeat on one day of the month, such as its last Friday.
    public init(everyMonths interval: Int = 1, on place: PlaceInMonth) {
        self.init(every: interval, .month)
        self.place = place
    }

    /// In words that can be typed, such as "every 2 weeks on Monday".
    public var description: String {
        let days = Weekday.allCases.filter { weekdays.contains($0.number) }.map(\.rawValue.asSentence)
        var words = interval == 1 ? "every \(unit.rawValue)" : "every \(interval) \(unit.rawValue)s"
        if !days.isEmpty { words += " on \(days.joined(separator: ", "))" }
        if let place { words += " on \(place)" }
        if isFromCompletion { words += " when done" }
        if let lastDay { words += " until \(lastDay)" }
        if let count { words += count == 1 ? " ending after 1 time" : " ending after \(count) times" }
        return words
    }

    /// Its schedule alone, without its end and what it has met on the way.
    package var pattern: Recurrence {
        var pattern = self
        (pattern.count, pattern.lastDay, pattern.skippedDays, pattern.dayOfMonth) = (nil, nil, nil, nil)
        return pattern
    }

    /// Whether it is an interval and nothing more.
    package var isPlain: Bool { weekdays.isEmpty && place == nil && lastDay == nil && count == nil }
}

/// A day that every month has, such as its 15th, its last day or its second Tuesday.
public struct PlaceInMonth: Codable, Hashable, Sendable, CustomStringConvertible {
    /// The ``number`` that counts from the month's end.
    public static let last = -1

    /// From 1, or ``last``. A month that is too short takes its last.
    public let number: Int
    /// What ``number`` counts, from 0 for Monday. With nil it counts days.
    public let weekday: Int?

    /// Nil unless the number is ``last``, or up to 31 of days, or up to 4 of a weekday.
    public init?(_ number: Int, weekday: Int? = nil) {
        let numbers = weekday == nil ? 1...31 : 1...4
        guard number == Self.last || numbers.contains(number), (0..<7).contains(weekday ?? 0) else { return nil }
        self.number = number
        self.weekday = weekday
    }

    /// In words that can be typed, such as "the 2nd Tuesday".
    public var description: String {
        let noun = Weekday.allCases.first { $0.number == weekday }?.rawValue.asSentence
        guard number != Self.last else { return "the last \(noun ?? "day")" }
        let ending = number / 10 == 1 ? nil : [1: "st", 2: "nd", 3: "rd"][number % 10]
        return ["the \(number)\(ending ?? "th")", noun].sentence(separator: " ") ?? ""
    }

    func day(in month: Month) -> Day {
        let all = (0..<month.lastDay.day).map(month.firstDay.adding(days:))
        let counted = all.filter { weekday == nil || $0.weekday == weekday }
        let upToIt = number == Self.last ? counted[...] : counted.prefix(max(number, 1))
        return upToIt.last ?? month.lastDay
    }
}
