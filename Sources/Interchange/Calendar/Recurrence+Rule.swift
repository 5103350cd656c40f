import CICal
import Checklists
import Household

/// iCalendar's `RRULE`.
extension Recurrence {
    private static let dayCodes = "MO TU WE TH FR SA SU".words
    private static let frequencies: [Unit: String] = [
        .day: "DAILY", .week: "WEEKLY", .month: "MONTHLY", .year: "YEARLY",
    ]

    /// Nil for a rule that Keepsake cannot follow exactly, such as one that ends.
    init?(rule: String, due: Day?) {
        let parts = keepsake_rule_from_string(rule)
        let frequency = icalrecur_freq_to_string(parts.frequency).map { String(cString: $0) }
        guard let unit = Self.frequencies.first(where: { $0.value == frequency })?.key else { return nil }
        let interval = Int(parts.interval)
        let weekdays = (0..<7).filter { parts.weekdays & (1 << $0) != 0 }
        let isLastOfMonth = parts.month_day == -1 && due != nil && due.map { Month(of: $0).lastDay } == due
        let keepsDay = parts.month_day == 0 || Int(parts.month_day) == due?.day || isLastOfMonth
        let keepsMonth = parts.month == 0 || unit == .year && Int(parts.month) == due?.month
        guard !parts.has_more, keepsDay, keepsMonth, (1...1000).contains(interval),
            weekdays.isEmpty || unit == .week || unit == .day && interval == 1
        else { return nil }
        if weekdays == [0, 1, 2, 3, 4], interval == 1 {
            self.init(.weekday)
        } else {
            self.init(every: interval, weekdays.isEmpty ? unit : .week, on: weekdays)
        }
        if isLastOfMonth { dayOfMonth = 31 }
    }

    /// The nearest rule. Other calendars skip a month that lacks the day, so the 31st is written as the last.
    func rule(due: Day) -> String {
        guard let frequency = Self.frequencies[unit] else { return "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR" }
        let days = (0..<7).filter(weekdays.contains).map { Self.dayCodes[$0] }.joined(separator: ",")
        let isLast = unit == .month && (dayOfMonth ?? due.day) == 31
        return "FREQ=\(frequency);INTERVAL=\(interval)" + (days.isEmpty ? "" : ";BYDAY=\(days)")
            + (isLast ? ";BYMONTHDAY=-1" : "")
    }
}
