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

    /// What the interval counts.
    public let unit: Unit
    /// From 1 to 1,000.
    public let interval: Int
    /// The days of a weekly schedule, from 0 for Monday. Empty for the due day's own.
    public let weekdays: [Int]
    /// Whether the interval starts when the item is ticked, and not when it was due.
    public let isFromCompletion: Bool
    /// The day of the month that a shorter month has cut back, so that the 31st comes back after February.
    package var dayOfMonth: Int?

    /// Describes a repeat.
    public init(every interval: Int = 1, _ unit: Unit, on weekdays: [Int] = [], isFromCompletion: Bool = false) {
        self.unit = unit
        self.interval = interval.clamped(to: 1...1000)
        self.isFromCompletion = isFromCompletion
        self.weekdays = unit == .week ? (0..<7).filter(weekdays.contains) : []
    }

    /// In words that can be typed, such as "every 2 weeks on Monday".
    public var description: String {
        let days = (0..<7).filter(weekdays.contains).map { DayPhrase.weekdays[$0].asSentence }.joined(separator: ", ")
        var words = interval == 1 ? "every \(unit.rawValue)" : "every \(interval) \(unit.rawValue)s"
        if !days.isEmpty { words += " on \(days)" }
        if isFromCompletion { words += " when done" }
        return words
    }

    /// The first day of the schedule, from today on.
    func first(from today: Day) -> Day {
        (0..<7).map(today.adding(days:)).first {
            unit == .weekday ? $0.weekday < 5 : weekdays.isEmpty || weekdays.contains($0.weekday)
        } ?? today
    }

    /// The due day after a tick. It lies after today, so missed ones do not pile up.
    mutating func advance(from due: Day?, tickedOn today: Day) -> Day {
        let start = isFromCompletion ? today : due ?? today
        let step = interval.clamped(to: 1...1000)
        let last = max(start, today)
        // The first of start, start + step and so on that lies after `past`.
        let next = { (start: Int, past: Int, step: Int) in start + ((past - start) / step + 1) * step }
        switch unit {
        case .day, .week:
            let length = unit == .day ? step : step * 7
            guard (0..<7).contains(where: weekdays.contains) else {
                return start.adding(days: next(0, last.number - start.number, length))
            }
            let monday = start.number - start.weekday
            let days = (1...length + 7).lazy.map(last.adding(days:))
            return days.first { weekdays.contains($0.weekday) && ($0.number - monday) % length < 7 } ?? last
        case .weekday:
            let count = { (day: Day) in (day.number - day.weekday + 3) / 7 * 5 + min(day.weekday, 4) }
            let distance = next(count(start), count(last), step) - count(start) + min(start.weekday, 4)
            return start.adding(days: distance / 5 * 7 + distance % 5 - start.weekday)
        case .month, .year:
            let wanted =
                start == Month(of: start).lastDay && !isFromCompletion ? max(dayOfMonth ?? 0, start.day) : start.day
            let day = { (months: Int) -> Day in
                let month = Month(of: start).adding(months)
                return month.firstDay.adding(days: min(wanted, month.lastDay.day) - 1)
            }
            let length = unit == .month ? step : step * 12
            let months = (Month(of: last).number - Month(of: start).number) / length * length
            let result = day(months) > last ? day(months) : day(months + length)
            dayOfMonth = result.day < wanted ? wanted : nil
            return result
        }
    }
}

extension Recurrence {
    private static let adverbs: [String: Unit] = [
        "daily": .day, "weekdays": .weekday, "weekly": .week, "monthly": .month, "yearly": .year,
    ]

    package init(typed text: String) throws {
        guard let found = Recurrence(phrase: text) else {
            throw Refusal(
                .invalid,
                """
                \(text.quoted) is not a repeat. Write it as “every monday”, “every 2 weeks” or “every 3 days when done”.
                """
            )
        }
        self = found
    }

    /// Nil unless all of the text is a repeat.
    package init?(phrase: String) {
        var words = DayPhrase.words(of: phrase)
        if let adverb = words.first, let unit = Self.adverbs[adverb] { words[0...0] = ["every", unit.rawValue] }
        guard let (found, length) = Self.match(words[...]), length == words.count else { return nil }
        self = found
    }

    /// The repeat that these words start with, and how many of them it takes.
    static func match(_ words: ArraySlice<String>) -> (Recurrence, Int)? {
        var rest = words
        guard rest.popFirst() == "every" else { return nil }
        let interval = rest.first.flatMap { $0 == "other" ? 2 : Int($0) }
        if interval != nil { rest.removeFirst() }
        let unit = Unit.allCases.first { rest.first == $0.rawValue || rest.first == $0.rawValue + "s" }
        if unit != nil { rest.removeFirst() }
        var weekdays: [Int] = []
        while unit == nil || unit == .week {
            let skip = rest.first == "on" || rest.first == "and" ? 1 : 0
            guard let weekday = rest.dropFirst(skip).first.flatMap({ DayPhrase.weekday($0, allowingShort: true) })
            else { break }
            weekdays.append(weekday)
            rest = rest.dropFirst(skip + 1)
        }
        guard unit != nil || !weekdays.isEmpty, (1...1000).contains(interval ?? 1) else { return nil }
        let isFromCompletion = rest.starts(with: ["when", "done"]) || rest.starts(with: ["after", "completion"])
        let found = Recurrence(every: interval ?? 1, unit ?? .week, on: weekdays, isFromCompletion: isFromCompletion)
        return (found, words.count - rest.count + (isFromCompletion ? 2 : 0))
    }
}
