import Household

/// Times in the languages that have no "pm": "um 17 Uhr", "halb acht", "à 17h30", "a las 5 de la tarde".
extension PhraseReader {
    /// What a clock shows, before it is known which half of the day is meant.
    private struct Face {
        var time: TimeOfDay
        /// Nil for a bare number.
        var needs: Vocabulary.Evidence?
        /// As in "03:15", which is in the night.
        var isPadded = false
        var hasMinutes = false

        var hour: Int { time.minutes / 60 }
    }

    /// - Parameter hours: Those of a part of the day that has been named.
    mutating func localTime(isBesideDay: Bool, within hours: ClosedRange<Int>? = nil) -> TimeOfDay? {
        if let hour = take(\.announcedTimes) {
            hasLead = true
            return TimeOfDay(minutes: hour * 60)
        }
        return attempt { reader in
            let leadIsOrdinary = reader.isOrdinaryInEnglish
            let leadSuffices = reader.take(\.hourLeads)
            let isAnnounced = leadSuffices != nil || reader.pass(\.timeLeads)
            var half: ClosedRange<Int>?
            guard let face = reader.face(isAnnounced: isAnnounced, half: &half) else { return nil }
            // "Book a 9:30 slot" has no French "à".
            if isAnnounced, !leadIsOrdinary || face.needs == .nothing { reader.hasLead = true }
            if half == nil { half = reader.take(\.halvesOfDay) }
            let range = half ?? hours
            if let needs = face.needs {
                let isExpected = isAnnounced || reader.isAllAboutDate
                guard isExpected || needs == .nothing || needs == .day && (isBesideDay || range != nil) else {
                    return nil
                }
            } else if range == nil {
                // "Um 20 Euro", "a las 20 familias", and "a las 9", which could be either half of the day.
                guard let leadSuffices, leadSuffices || isBesideDay, reader.isAtEndOrDate else { return nil }
                guard face.hour > 12 || face.hasMinutes || face.isPadded || !reader.doubtsSmallHours else { return nil }
            } else if !isAnnounced, !reader.isAllAboutDate {
                return nil
            }
            guard let range else {
                let isInDoubt = reader.doubtsSmallHours && (1...5).contains(face.hour) && !face.isPadded
                return isInDoubt ? nil : face.time
            }
            let afternoon = face.hour < 12 ? [TimeOfDay(minutes: face.time.minutes + 720)] : []
            return ([face.time] + afternoon).first { range.contains($0.minutes / 60) }
        }
    }

    /// Whether a number that was just read counts nothing.
    private var isAtEndOrDate: Bool {
        var copy = self
        return rest.isEmpty || copy.pass(\.remindMe) || copy.pass(\.until) || copy.pass(\.starts)
            || copy.repeating() != nil || copy.day() != nil
    }

    private var isOrdinaryInEnglish: Bool {
        !rest.isEmpty && language.falseFriends.has(spelled[rest.startIndex].lowercased())
    }

    /// - Parameter half: Is set by an ending such as that of "5pm".
    private mutating func face(isAnnounced: Bool, half: inout ClosedRange<Int>?) -> Face? {
        if let face = attempt({ $0.faceBeforeHour() }) { return face }
        var found: Face?
        if let hour = take(\.namedTimes) {
            found = Face(time: TimeOfDay(minutes: hour * 60), needs: .day)
        } else if isAnnounced, let hour = take(\.numbers) {
            found = Face(time: TimeOfDay(minutes: hour * 60), needs: take(\.hourMarks))
        } else {
            found = faceInDigits(half: &half)
        }
        guard let face = found, !face.hasMinutes, let minutes = take(\.afterHour) else { return found }
        return Face(time: Self.time(minutes, from: face.hour), needs: face.needs ?? .lead, isPadded: face.isPadded)
    }

    /// "Halb acht".
    private mutating func faceBeforeHour() -> Face? {
        guard let minutes = take(\.beforeHour), let hour = number(in: 1...12) else { return nil }
        _ = take(\.hourMarks)
        return Face(time: Self.time(minutes, from: hour), needs: .nothing)
    }

    /// "17", "17:30 Uhr", "17h30" or "17 h 30".
    private mutating func faceInDigits(half: inout ClosedRange<Int>?) -> Face? {
        guard rest.first?.first?.isASCIIDigit == true,
            let match = word({ $0.wholeMatch(of: /([0-9]{1,2})(?:([:.])([0-9]{2}))?(?:([a-z][a-z.]*)([0-9]{2})?)?/) })
        else { return nil }
        let (_, hourDigits, separator, minuteDigits, ending, lastDigits) = match.output
        var mark: Vocabulary.Evidence?
        if let ending {
            mark = language.hourMarks[String(ending)]
            half = language.halvesOfDay[String(ending)]
            guard mark != nil || half != nil, minuteDigits == nil || lastDigits == nil else { return nil }
        } else {
            mark = take(\.hourMarks)
        }
        var minute = (minuteDigits ?? lastDigits).flatMap { Int($0) }
        if mark != nil, minute == nil { minute = attempt { $0.minuteAfterMark() } }
        guard let hour = Int(hourDigits), let time = TimeOfDay(hour: hour, minute: minute ?? 0) else { return nil }
        // "8h" may be how long something takes, and "17h" hardly is.
        let marked = hour > 12 ? mark?.lessened : mark
        let unmarked: Vocabulary.Evidence? = separator == ":" ? .day : nil
        return Face(time: time, needs: marked ?? unmarked, isPadded: hourDigits.first == "0", hasMinutes: minute != nil)
    }

    /// The 30 of "17 Uhr 30", but not that of "17 Uhr 30. März".
    private mutating func minuteAfterMark() -> Int? {
        var copy = self
        guard rest.first?.count == 2, copy.calendarDate() == nil, let minute = digits(in: 0...59) else { return nil }
        return isAtEndOrDate || language.halvesOfDay.match(rest) != nil ? minute : nil
    }

    /// Half an hour before one is 12:30.
    private static func time(_ minutes: Int, from hour: Int) -> TimeOfDay {
        TimeOfDay(minutes: (hour == 1 && minutes < 0 ? 13 : hour) * 60 + minutes)
    }
}
