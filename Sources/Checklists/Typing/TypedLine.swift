import Foundation
import Household

/// Finds the phrases about a date among the words of a name. Where one of them is in doubt, it takes none.
struct TypedLine {
    private struct Phrase {
        let range: Range<Int>
        let schedule: Schedule
    }

    private let language = Vocabulary.english
    private let spelled: [String]
    private let words: [String]
    private let today: Day
    private let now: TimeOfDay

    init(_ spelled: [String], today: Day, now: TimeOfDay) {
        self.spelled = spelled
        words = PhraseReader.words(of: spelled)
        self.today = today
        self.now = now
    }

    /// What the phrases say, and the other words. Nil if nothing is sure.
    func reading() -> (schedule: Schedule, name: [String])? {
        guard let phrases = phrases(), let first = phrases.first?.schedule else { return nil }
        guard let schedule = phrases.dropFirst().reduce(first, { $0?.joining($1.schedule) }) else { return nil }
        let others = words.indices.filter { offset in !phrases.contains { $0.range.contains(offset) } }
        let hasDay = schedule.day != nil || schedule.recurrence != nil
        // With "tomorrow" left in the name, "at 3pm" must not mean today.
        guard !others.contains(where: { mentionsRepeat(at: $0) || !hasDay && mentionsDay(at: $0) }) else { return nil }
        return (schedule, others.map { spelled[$0] })
    }

    /// Nil if there is one that can be only half read.
    private func phrases() -> [Phrase]? {
        var found: [Phrase] = []
        var start = 0
        while start < words.count {
            var reader = PhraseReader(words[start...], today: today, now: now)
            guard let schedule = reader.schedule() else {
                start += 1
                continue
            }
            let range = start..<words.count - reader.rest.count
            start = range.upperBound
            guard isMeant(schedule, in: range, by: reader) else { continue }
            guard !isContinued(before: range.lowerBound), !isContinued(at: range.upperBound) else { return nil }
            // A line has one of each part, so the rest need not be read.
            guard found.count < 4 else { return nil }
            found.append(Phrase(range: range, schedule: schedule))
        }
        return found
    }

    /// Whether its place in the line says that it is no part of the name.
    private func isMeant(_ schedule: Schedule, in range: Range<Int>, by reader: PhraseReader) -> Bool {
        let isTitle = range.count == 1 && spelled[range.lowerBound].first?.isUppercase == true
        if range.upperBound == words.count { return !(isTitle && schedule.recurrence != nil) }
        guard !reader.isCommonInNames else { return false }
        if reader.hasLead { return true }
        // "Tomorrow call the bank", but neither "Tomorrow Never Dies" nor "Monday meeting notes".
        let isSetOff = spelled[range.upperBound - 1].last.map(",:".contains) == true
        let goesOnInLowerCase = spelled[range.upperBound].first?.isLowercase == true
        let isPlain = language.namedDays.has(words[0]) || schedule.time != nil && schedule.day != nil
        return range.lowerBound == 0 && (isSetOff || isPlain && goesOnInLowerCase)
    }

    private func isContinued(before start: Int) -> Bool {
        guard start > 0, spelled[start - 1].last != "," else { return false }
        let word = words[start - 1]
        // "Turn the heating on at 5pm" and "Bring the bins in tomorrow" end in such a word, and are whole.
        let isParticle = language.particles.has(word)
        return language.dangling.has(word) && !isParticle || language.weekdays.has(word) || isNumericDate(word)
    }

    private func isContinued(at end: Int) -> Bool {
        guard let word = words[end...].first(where: { !language.joiners.has($0) }) else { return end < words.count }
        return speaksOfDate(word)
    }

    private func speaksOfDate(_ word: String) -> Bool {
        let named = [
            language.weekdays.has(word), language.shortWeekdays.has(word), language.months.has(word),
            language.namedDays.has(word), language.units.has(word), language.spans.has(word),
            language.partsOfDay.has(word), language.namedTimes.has(word), language.hints.has(word),
        ]
        return word.first?.isASCIIDigit == true || named.contains(true)
    }

    private func mentionsRepeat(at offset: Int) -> Bool {
        guard language.every.has(words[offset]), let next = words[(offset + 1)...].first else { return false }
        return speaksOfDate(next) || language.ordinals.has(next) || language.numbers.has(next)
    }

    private func mentionsDay(at offset: Int) -> Bool {
        var reader = PhraseReader(words[offset...], today: today)
        if reader.day() != nil || reader.dayWithTime() != nil || isNumericDate(words[offset]) { return true }
        let neighbours = words[max(offset - 1, 0)...].prefix(3)
        let isByNumber = neighbours.contains { $0.first?.isASCIIDigit == true }
        return language.months.has(words[offset]) && isByNumber || language.shortWeekdays.has(words[offset])
    }

    /// "3/4" is another day in another country, so it is never read.
    private func isNumericDate(_ word: String) -> Bool {
        let parts = word.split { "/-.".contains($0) }
        let isPrice = parts.count == 2 && word.contains(".")
        return (2...3).contains(parts.count) && !isPrice && parts.allSatisfy { $0.allSatisfy(\.isASCIIDigit) }
    }
}
