import Household

extension PhraseReader {
    var startsWithTime: Bool {
        var copy = self
        return copy.time(isBesideDay: true) != nil
    }

    /// - Parameter isBesideDay: Only then is a bare "3:16" a time, or "night".
    mutating func time(isBesideDay: Bool) -> TimeOfDay? {
        if isBesideDay, let hour = take(\.partsOfDay) { return exactTime(near: hour) }
        return attempt { reader in
            let isAnnounced = reader.pass(\.timeLeads)
            if isAnnounced { reader.hasLead = true }
            return reader.clockTime(isExpected: isAnnounced || isBesideDay)
        }
    }

    /// "Tonight", or "in 20 minutes".
    mutating func dayWithTime() -> DueTime? {
        if let hour = take(\.partsOfToday) { return DueTime(today, at: exactTime(near: hour)) }
        return attempt { reader in
            guard reader.pass(\.spanLead), let minutes = reader.minutes(), minutes < Reminder.minutesPerDay else {
                return nil
            }
            return DueTime(reader.today, at: reader.now).adding(minutes: minutes)
        }
    }

    /// "At the time, 1 hour before and 3 days before".
    mutating func reminders() -> [Reminder]? {
        guard var all = reminder().map({ [$0] }) else { return nil }
        while let next = attempt({ reader in
            reader.pass(\.and)
            return reader.reminder()
        }) {
            all.append(next)
        }
        return all.ordered
    }

    /// A part of the day stands for a usual hour, unless a time follows. "Tonight at 7:30" is in the evening.
    mutating func exactTime(near hour: Int) -> TimeOfDay {
        let exact = attempt { reader -> TimeOfDay? in
            let isAnnounced = reader.pass(\.timeLeads)
            let doubts = exchange(&reader.doubtsSmallHours, with: false)
            defer { reader.doubtsSmallHours = doubts }
            let found = reader.clockTime(isExpected: true) ?? (isAnnounced ? reader.wholeHour() : nil)
            guard let time = found else { return nil }
            let readings = [time, TimeOfDay(minutes: time.minutes + 720)]
            return readings.first { abs($0.minutes - hour * 60) < 360 }
        }
        return exact ?? TimeOfDay(minutes: hour * 60)
    }

    /// "3.50" is more likely a price, and a bare "5" could be either half of the day.
    private mutating func clockTime(isExpected: Bool) -> TimeOfDay? {
        if isExpected, let hour = take(\.namedTimes) { return TimeOfDay(minutes: hour * 60) }
        return attempt { reader in
            guard var text = reader.word({ $0.first?.isASCIIDigit == true ? $0 : nil }) else { return nil }
            let halves = reader.language.halves
            text += reader.word { halves.has($0) ? $0 : nil } ?? ""
            guard text.last?.isLetter != true else { return TimeOfDay(rawValue: text.replacing(".m", with: "m")) }
            let isInDoubt = reader.doubtsSmallHours && text.count == 4 && ("1:00"..<"6:00").contains(text)
            return isExpected && text.contains(":") && !isInDoubt ? TimeOfDay(rawValue: text) : nil
        }
    }

    private mutating func wholeHour() -> TimeOfDay? { digits(in: 1...12).map { TimeOfDay(minutes: $0 * 60) } }

    private mutating func reminder() -> Reminder? {
        if pass(\.atTheTime) { return .atTheTime }
        return attempt { reader in
            guard let minutes = reader.minutes(), reader.pass(\.before) else { return nil }
            return Reminder(minutesBefore: minutes)
        }
    }

    /// A length of time, such as "1 hour 30 minutes".
    private mutating func minutes() -> Int? {
        var sum: Int?
        while let part = attempt({ reader -> Int? in
            guard let count = reader.number(in: 0...1_000_000), let length = reader.take(\.spans) else { return nil }
            return count * length
        }) {
            sum = (sum ?? 0) + part
        }
        return sum
    }
}
