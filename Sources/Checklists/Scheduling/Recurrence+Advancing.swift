import Household

extension Recurrence {
    /// The first day of the schedule, from a day on.
    package func first(from start: Day) -> Day {
        if let place {
            let day = place.day(in: Month(of: start))
            return day >= start ? day : place.day(in: Month(of: start).adding(1))
        }
        let week = (0..<7).map(start.adding(days:))
        if unit == .weekday { return week.first { $0.weekday < 5 } ?? start }
        return week.first { weekdays.contains($0.weekday) } ?? start
    }

    /// Uses up one time, and gives the next day after both of these, so that missed ones do not pile up.
    ///
    /// Nil if the repeat ends before that, and then it is left as it was.
    mutating func advance(from start: Day, past: Day) -> Day? {
        var advanced = self
        var next = max(start, past)
        let skipped = Set(skippedDays ?? [])
        repeat {
            let last = next
            next = advanced.day(after: last, countingFrom: start)
            let isUsedUp = advanced.count.map { $0 <= 1 } ?? false
            let hasEnded = lastDay.map { next > $0 } ?? false
            guard !isUsedUp, !hasEnded else { return nil }
            advanced.count = advanced.count.map { $0 - 1 }
            // The calendar has ended.
            guard next > last else { break }
        } while skipped.contains(next)
        advanced.skip(skipped, after: next)
        self = advanced
        return next
    }

    /// Has it pass over those of some days that lie after another.
    package mutating func skip(_ days: Set<Day>, after due: Day) {
        let later = days.filter { $0 > due }.sorted().prefix(Self.skippedLimit)
        skippedDays = later.isEmpty ? nil : Array(later)
    }

    /// One interval later.
    package func day(after start: Day) -> Day {
        var copy = self
        return copy.day(after: start, countingFrom: start)
    }

    private var step: Int { interval.clamped(to: Self.intervals) }

    private mutating func day(after past: Day, countingFrom start: Day) -> Day {
        switch unit {
        case .day: start.adding(days: Self.multiple(of: step, above: past.number - start.number))
        case .weekday: workday(after: past, countingFrom: start)
        case .week: dayOfWeek(after: past, countingFrom: start)
        case .month: dayOfMonth(after: past, countingFrom: start, months: step)
        case .year: dayOfMonth(after: past, countingFrom: start, months: step * 12)
        }
    }

    private static func multiple(of step: Int, above distance: Int) -> Int { (distance / step + 1) * step }

    private func workday(after past: Day, countingFrom start: Day) -> Day {
        let workdays = { (day: Day) in (day.number - day.weekday + 3) / 7 * 5 + min(day.weekday, 4) }
        let sinceMonday = Self.multiple(of: step, above: workdays(past) - workdays(start)) + min(start.weekday, 4)
        return start.adding(days: sinceMonday / 5 * 7 + sinceMonday % 5 - start.weekday)
    }

    private func dayOfWeek(after past: Day, countingFrom start: Day) -> Day {
        let length = step * 7
        guard (0..<7).contains(where: weekdays.contains) else {
            return start.adding(days: Self.multiple(of: length, above: past.number - start.number))
        }
        let monday = start.number - start.weekday
        let days = (1...length + 7).lazy.map(past.adding(days:))
        return days.first { weekdays.contains($0.weekday) && ($0.number - monday) % length < 7 } ?? past
    }

    private mutating func dayOfMonth(after past: Day, countingFrom start: Day, months length: Int) -> Day {
        let firstMonth = Month(of: start)
        let wasCutBack = start == firstMonth.lastDay && !isFromCompletion
        let wanted = wasCutBack ? max(dayOfMonth ?? 0, start.day) : start.day
        let months = (Month(of: past).number - firstMonth.number) / length * length
        let candidates = [months, months + length].map { months in
            let month = firstMonth.adding(months)
            return (place ?? PlaceInMonth(wanted))?.day(in: month) ?? month.lastDay
        }
        let next = candidates[0] > past ? candidates[0] : candidates[1]
        dayOfMonth = place == nil && next.day < wanted ? wanted : nil
        return next
    }
}

extension ChecklistItem {
    /// Moves a repeating item on as a tick does. False if it does not come back.
    package mutating func comeBack(tickedOn today: Day) -> Bool {
        let start = recurrence?.isFromCompletion == true ? today : due ?? today
        guard let next = recurrence?.advance(from: start, past: today) else { return false }
        due = next
        isChecked = false
        return true
    }

    /// This item after a skip or a tick that takes it to a day. Nil if neither does.
    package func movedOn(to day: Day?, today: Day) -> ChecklistItem? {
        guard let due, let day else { return nil }
        return [due, today, today.adding(days: 1)].lazy.compactMap { earliest in
            var moved = self
            return moved.skip(on: earliest) && moved.due == day ? moved : nil
        }.first
    }

    /// Passes over the time that is due, but not over today's. False if there is no other.
    package mutating func skip(on today: Day) -> Bool {
        guard let next = recurrence?.advance(from: due ?? today, past: today.adding(days: -1)) else { return false }
        due = next
        return true
    }
}
