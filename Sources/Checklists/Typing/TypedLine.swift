import Foundation
import Household

/// Finds the phrases about a date among the words of a name. Where one of them is in doubt, it takes none.
struct TypedLine {
    private struct Phrase {
        let range: Range<Int>
        let schedule: Schedule
    }

    /// A line has at most one each for its day, its time, its repeat and its reminders.
    private static let phraseLimit = 4

    private let spelled: [String]
    /// At the first word.
    private let reader: PhraseReader
    private let doubts: Doubts

    init(_ spelled: [String], today: Day, now: TimeOfDay, doubtsSmallHours: Bool) {
        let words = PhraseReader.words(of: spelled)
        var reader = PhraseReader(words[...], today: today, now: now)
        reader.doubtsSmallHours = doubtsSmallHours
        self.spelled = spelled
        self.reader = reader
        doubts = Doubts(words: words, spelled: spelled, today: today)
    }

    /// What the phrases say, and the other words. Nil if nothing is sure.
    func reading() -> (schedule: Schedule, name: [String])? {
        guard let phrases = phrases(), let first = phrases.first?.schedule else { return nil }
        guard let schedule = phrases.dropFirst().reduce(first, { $0?.joining($1.schedule) }) else { return nil }
        let others = spelled.indices.filter { offset in !phrases.contains { $0.range.contains(offset) } }
        let hasDay = schedule.day != nil || schedule.recurrence != nil
        // With "tomorrow" left in the name, "at 3pm" must not mean today.
        guard !others.contains(where: { doubts.mentionsRepeat(at: $0) || !hasDay && doubts.mentionsDay(at: $0) }) else {
            return nil
        }
        return (schedule, others.map { spelled[$0] })
    }

    /// Nil if there is one that can be only half read.
    private func phrases() -> [Phrase]? {
        var found: [Phrase] = []
        var start = 0
        var lastEnd: Int?
        while start < spelled.count {
            var reader = reader
            reader.rest = reader.rest[start...]
            guard let schedule = reader.schedule() else {
                start += 1
                continue
            }
            let range = start..<spelled.count - reader.rest.count
            let touchesAnother = lastEnd == start
            start = range.upperBound
            lastEnd = start
            guard isMeant(schedule, in: range, by: reader) else { continue }
            guard !touchesAnother, !doubts.isPartOfMore(range), found.count < Self.phraseLimit else { return nil }
            found.append(Phrase(range: range, schedule: schedule))
        }
        return found
    }

    /// Whether its place in the line says that it is no part of the name.
    private func isMeant(_ schedule: Schedule, in range: Range<Int>, by reader: PhraseReader) -> Bool {
        if range.upperBound == spelled.count { return reader.hasLead || !doubts.isTitle(range) }
        guard !reader.isCommonInNames else { return false }
        if reader.hasLead { return true }
        // "Tomorrow call the bank", but neither "Tomorrow Never Dies" nor "Monday meeting notes".
        let isSetOff = spelled[range.upperBound - 1].last.map(",:".contains) == true
        let goesOnInLowerCase = spelled[range.upperBound].first?.isLowercase == true
        let isPlain = reader.language.namedDays.has(doubts.words[0]) || schedule.time != nil && schedule.day != nil
        return range.lowerBound == 0 && (isSetOff || isPlain && goesOnInLowerCase)
    }
}
