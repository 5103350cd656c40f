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
        var parts = Dictionary(
            rule.uppercased().split(separator: ";").map { $0.split(separator: "=") }.map {
                (String($0.first ?? ""), String($0.last ?? ""))
            }
        ) { $1 }
        let frequency = parts.removeValue(forKey: "FREQ")
        let weekdays =
            parts.removeValue(forKey: "BYDAY")?.split(separator: ",").map {
                Self.dayCodes.firstIndex(of: String($0)) ?? -1
            } ?? []
        let isLastOfMonth = parts["BYMONTHDAY"] == "-1" && due.map { Month(of: $0).lastDay } == due
        if isLastOfMonth || parts["BYMONTHDAY"] == due.map({ String($0.day) }) { parts["BYMONTHDAY"] = nil }
        if frequency == "YEARLY", parts["BYMONTH"] == due.map({ String($0.month) }) { parts["BYMONTH"] = nil }
        parts["WKST"] = nil
        guard let unit = Self.frequencies.first(where: { $0.value == frequency })?.key,
            let interval = Int(parts.removeValue(forKey: "INTERVAL") ?? "1"),
            (1...1000).contains(interval), parts.isEmpty, !weekdays.contains(-1),
            weekdays.isEmpty || unit == .week || unit == .day && interval == 1
        else { return nil }
        if weekdays.sorted() == [0, 1, 2, 3, 4], interval == 1 {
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
