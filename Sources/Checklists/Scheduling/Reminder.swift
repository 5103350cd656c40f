import Foundation
import Household

/// When an item rings: at its time, or some while before it.
public struct Reminder: Codable, Hashable, Sendable, CustomStringConvertible {
    /// At the item's time, or at 9:00 on its day if it has none.
    public static let atTheTime = Reminder()

    package static let dayLimit = 366
    package static let countLimit = 50
    static let minutesPerDay = 1440

    /// Up to 366 days. Whole days are those of the calendar, so a clock change leaves them at the item's time.
    public let minutesBefore: Int

    /// A reminder so long before the item's time.
    public init(days: Int = 0, hours: Int = 0, minutes: Int = 0) {
        let limit = Self.dayLimit * Self.minutesPerDay
        let parts = [days, hours, minutes].map { $0.clamped(to: 0...limit) }
        minutesBefore = min(parts[0] * Self.minutesPerDay + parts[1] * 60 + parts[2], limit)
    }

    /// Nil if that is after the item's time, or too long before it.
    package init?(minutesBefore minutes: Int) {
        self.init(minutes: minutes)
        guard minutesBefore == minutes else { return nil }
    }

    /// In words that can be typed, such as "3 days before".
    public var description: String {
        let parts = [(days, "day"), (minutes / 60, "hour"), (minutes % 60, "minute")].filter { $0.0 > 0 }
        guard !parts.isEmpty else { return "at the time" }
        return parts.map { count, noun in "\(count) \(noun)\(count == 1 ? "" : "s") " }.joined() + "before"
    }

    var days: Int { (minutesBefore / Self.minutesPerDay).clamped(to: 0...Self.dayLimit) }
    /// Beyond its whole days.
    var minutes: Int { max(minutesBefore, 0) % Self.minutesPerDay }
}

/// A day, and perhaps a time on it, on the wall clock.
package struct DueTime: Hashable, Sendable {
    /// When an item without a time rings.
    package static let morning = TimeOfDay(minutes: 9 * 60)

    package let day: Day
    package let time: TimeOfDay?

    package init(_ day: Day, at time: TimeOfDay? = nil) {
        self.day = day
        self.time = time
    }

    /// What the clock shows at an instant. Nil outside the calendar.
    package init?(_ instant: Date, in zone: TimeZone) {
        guard let day = Day(instant, in: zone) else { return nil }
        self.init(day, at: TimeOfDay(of: instant, in: zone))
    }

    /// When it rings, in minutes of the wall clock since 1970.
    package var wallMinutes: Int { day.number * Reminder.minutesPerDay + (time ?? Self.morning).minutes }

    package func adding(minutes: Int) -> DueTime {
        let sum = (time ?? Self.morning).minutes + minutes
        let clock = TimeOfDay(minutes: sum)
        return DueTime(day.adding(days: (sum - clock.minutes) / Reminder.minutesPerDay), at: clock)
    }

    package func instant(of reminder: Reminder = .atTheTime, in zone: TimeZone) -> Date {
        day.adding(days: -reminder.days).instant(at: time ?? Self.morning, in: zone) - Double(reminder.minutes) * 60
    }

    /// The reminder that rings at an instant, if there can be one.
    package func reminder(at instant: Date, in zone: TimeZone) -> Reminder? {
        guard let clock = DueTime(instant, in: zone) else { return nil }
        let days = max(wallMinutes - clock.wallMinutes, 0) / Reminder.minutesPerDay
        let rest = self.instant(of: Reminder(days: days), in: zone).timeIntervalSince(instant) / 60
        return Reminder(minutesBefore: days * Reminder.minutesPerDay + Int(rest.rounded(.up)))
    }

    /// "Tomorrow · 15:00".
    package func label(in context: DeviceContext, separator: String = " · ") -> String {
        [day.label(in: context), time?.label(in: context)].sentence(separator: separator) ?? ""
    }
}

extension ChecklistItem {
    package var dueTime: DueTime? {
        get { due.map { DueTime($0, at: time) } }
        set { (due, time) = (newValue?.day, newValue?.time) }
    }

    /// The reminders that count. Setting those that it would have anyway leaves them to follow its time.
    package var activeReminders: [Reminder] {
        get { due == nil ? [] : reminders ?? usualReminders }
        set { reminders = newValue == usualReminders ? nil : newValue }
    }

    private var usualReminders: [Reminder] { time == nil ? [] : [.atTheTime] }

    /// Whether it is still open after its day, or after its time today.
    package func isOverdue(in context: DeviceContext) -> Bool {
        guard due == context.today, let time, !isChecked else { return isOverdue(on: context.today) }
        return time < context.now
    }
}

extension [Reminder] {
    /// Each once, the nearest to the item's time first.
    package var ordered: [Reminder] { distinct(by: \.self).sorted { $0.minutesBefore < $1.minutesBefore } }
}
