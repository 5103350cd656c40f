import Household

extension PhraseReader {
    /// A repeat without its end. "Every morning" also has a time, and "every 5 March" a day.
    mutating func repeating() -> Schedule? {
        attempt { reader in
            if let simple = reader.take(\.adverbs) {
                reader.isCommonInNames = true
                return reader.narrowed(simple).map { Schedule(recurrence: $0) }
            }
            if let weekly = reader.attempt({ $0.pluralWeekdays() }) { return Schedule(recurrence: weekly) }
            let schedule = reader.pass(\.every) ? reader.afterEvery() : reader.placeOfEveryMonth()
            reader.hasLead = true
            return schedule
        }
    }

    /// Takes "when done", "until 5 March", "for 3 weeks" or "for 5 times".
    mutating func refineRepeat(of schedule: inout Schedule) -> Bool {
        guard let recurrence = schedule.recurrence else { return false }
        let hasLastDay = recurrence.lastDay != nil || schedule.span != nil
        if !recurrence.isFromCompletion, pass(\.fromCompletion) {
            schedule.recurrence?.isFromCompletion = true
        } else if recurrence.count == nil, let count = count(of: recurrence) {
            schedule.recurrence?.count = count
        } else if !hasLastDay, let span = attempt({ $0.pass(\.lasting) ? $0.span() : nil }) {
            schedule.span = span
        } else if !hasLastDay, let day = attempt({ $0.pass(\.until) ? $0.day(isExpected: true) : nil }) {
            schedule.recurrence?.lastDay = day
        } else {
            return false
        }
        return true
    }

    private mutating func afterEvery() -> Schedule? {
        if let hour = take(\.partsOfDay) { return Schedule(time: exactTime(near: hour), recurrence: Recurrence(.day)) }
        if let date = calendarDate() { return Schedule(day: date, recurrence: Recurrence(.year)) }
        return (attempt { $0.monthlyPlace() } ?? interval()).map { Schedule(recurrence: $0) }
    }

    /// "Last Friday", or "15th".
    private mutating func monthlyPlace() -> Recurrence? {
        let isDoubtful = language.doubtfulOrdinals.has(rest.first)
        let wordCount = rest.count
        guard let place = placeInMonth() else { return nil }
        // "Every 3rd day" counts days.
        let countsDays = place.weekday == nil && place.number != PlaceInMonth.last && wordCount - rest.count > 1
        if !pass(\.ofTheMonth) {
            guard !isDoubtful, !countsDays else { return nil }
            isCommonInNames = wordCount - rest.count == 1
        }
        return Recurrence(on: place)
    }

    /// "On Tuesdays and Thursdays".
    private mutating func pluralWeekdays() -> Recurrence? {
        if pass(\.on) { hasLead = true }
        guard language.pluralWeekdays.has(rest.first) else { return nil }
        return weekdays().map { Recurrence(.week, on: $0) }
    }

    /// "On the 1st of every month".
    private mutating func placeOfEveryMonth() -> Schedule? {
        pass(\.on)
        guard let place = placeInMonth() else { return nil }
        pass(\.of)
        guard pass(\.every), take(\.units) == .month else { return nil }
        return Schedule(recurrence: Recurrence(on: place))
    }

    /// "2 weeks", "other Monday", or "month on the 1st".
    private mutating func interval() -> Recurrence? {
        let interval = pass(\.other) ? 2 : number(in: Recurrence.intervals) ?? 1
        if let unit = take(\.units) { return narrowed(Recurrence(every: interval, unit)) }
        return weekdays().map { Recurrence(every: interval, .week, on: $0) }
    }

    /// With the days of the week or of the month that follow.
    private mutating func narrowed(_ plain: Recurrence) -> Recurrence? {
        let narrowed = attempt { reader -> Recurrence? in
            reader.pass(\.on)
            switch plain.unit {
            case .week: return reader.weekdays().map { Recurrence(every: plain.interval, .week, on: $0) }
            case .month: return reader.placeInMonth().map { Recurrence(everyMonths: plain.interval, on: $0) }
            default: return nil
            }
        }
        return narrowed ?? plain
    }

    /// "Mon, wed and fri", or "mon/wed/fri".
    private mutating func weekdays() -> [Int]? {
        var all: [Int] = []
        let language = language
        while let some = attempt({ reader -> [Int]? in
            if !all.isEmpty { reader.pass(\.and) }
            if let group = reader.take(\.weekdayGroups) ?? reader.take(\.pluralWeekdays) { return group }
            return reader.word { word in
                let names = word.split { $0 == "," || $0 == "/" }.map(String.init)
                let days = names.compactMap { language.weekdays[$0] ?? language.shortWeekdays[$0] }
                return days.count == names.count && !days.isEmpty ? days : nil
            }
        }) {
            all += some
        }
        return all.isEmpty ? nil : all
    }

    private mutating func count(of recurrence: Recurrence) -> Int? {
        attempt { reader in
            // "Every day 3 times" may well mean three times a day.
            guard reader.pass(\.lasting) || !recurrence.isPlain else { return nil }
            guard let count = reader.number(in: Recurrence.counts), reader.pass(\.times) else { return nil }
            return count
        }
    }
}
