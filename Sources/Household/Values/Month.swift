import Foundation

/// A month of the Gregorian calendar, in the years 1 to 9999.
public struct Month: Hashable, Comparable, Sendable, LosslessStringConvertible {
    /// Its first day.
    public let firstDay: Day

    /// The month in which a day lies.
    public init(of day: Day) { firstDay = day.adding(days: 1 - day.day) }

    /// Reads `YYYY-MM`.
    public init?(_ description: String) {
        guard let day = Day(description + "-01") else { return nil }
        firstDay = day
    }

    /// The month as `YYYY-MM`.
    public var description: String { String(firstDay.description.dropLast(3)) }

    /// Its last day.
    public var lastDay: Day {
        (28...31).reversed().lazy.compactMap { Day(year: firstDay.year, month: firstDay.month, day: $0) }.first
            ?? firstDay
    }

    /// A later or an earlier month, as far as the calendar goes.
    public func adding(_ months: Int) -> Month {
        let target = (number + months.clamped(to: -200_000...200_000)).clamped(to: 12...119_999)
        return Month(of: Day(year: target / 12, month: target % 12 + 1, day: 1) ?? firstDay)
    }

    /// Earlier months sort first.
    public static func < (left: Month, right: Month) -> Bool { left.number < right.number }

    package var number: Int { firstDay.monthNumber }

    package init(number: Int) { self = Month(of: .epoch).adding(number &- Day.epoch.monthNumber) }

    package init(typed text: String) throws {
        guard let month = Month(text) else {
            throw Refusal(.invalid, "\(text.quoted) is not a month. Write it as YYYY-MM, such as 2027-03.")
        }
        self = month
    }

    /// "March 2027".
    package func label(in context: DeviceContext) -> String {
        firstDay.formatted(in: context) { $0.month(.wide).year() }
    }
}
