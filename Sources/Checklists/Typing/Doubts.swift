import Foundation
import Household

/// The signs in a line that a phrase is only a part of what it says of a date, or is no date at all.
struct Doubts {
    let words: [String]
    let spelled: [String]
    let today: Day

    private var language: Vocabulary { .english }

    func isPartOfMore(_ phrase: Range<Int>) -> Bool {
        isContinued(before: phrase) || isContinued(at: phrase.upperBound)
    }

    /// "The Guardian Weekly", "The Day After Tomorrow". Weekdays and months have their capitals anyway.
    func isTitle(_ phrase: Range<Int>) -> Bool {
        let capitals = phrase.filter { isCapitalised($0) && !isWeekday($0) && !language.months.has(words[$0]) }
        let followsAName = phrase.lowerBound > 1 && isCapitalised(phrase.lowerBound - 1)
        return capitals.count > 1 || capitals.contains { followsAName || language.adverbs.has(words[$0]) }
    }

    func mentionsRepeat(at offset: Int) -> Bool {
        guard language.every.has(words[offset]), let next = word(at: offset + 1) else { return false }
        return speaksOfDate(at: offset + 1) || language.ordinals.has(next) || language.numbers.has(next)
    }

    func mentionsDay(at offset: Int) -> Bool {
        var reader = PhraseReader(words[offset...], today: today)
        if reader.day() != nil || reader.dayWithTime() != nil { return true }
        if isWeekday(offset) || isNumericDate(offset) || isSpan(endingAt: offset) { return true }
        if language.otherDays.has(words[offset]) { return true }
        let isBesideNumber = [offset - 1, offset + 1].contains(where: startsWithDigit)
        return language.months.has(words[offset]) && (isBesideNumber || language.spanLead.has(word(at: offset - 1)))
    }

    private func isContinued(before phrase: Range<Int>) -> Bool {
        let start = phrase.lowerBound
        guard let before = word(at: start - 1), spelled[start - 1].last != "," else { return false }
        // "March 5 - March 9".
        if language.dashes.has(before) { return speaksOfDate(at: start - 2) }
        // "Turn the heating on at 5pm" and "Bring the bins in tomorrow" end in such a word, and are whole.
        if language.dangling.has(before) { return !language.particles.has(before) }
        // "At 9 tonight", "2x daily" and "15th monthly", but not "Buy 2 tomorrow" or "Sam's 30th on Friday".
        if startsWithDigit(start - 1) {
            let isAnnounced = language.timeLeads.has(word(at: start - 2)) || language.article.has(word(at: start - 2))
            let namesDay =
                language.dayLeads.has(words[start]) || language.namedDays.has(words[start]) || isWeekday(start)
            let isMoreThanDigits = !before.allSatisfy(\.isASCIIDigit)
            return isAnnounced || isNumericDate(start - 1)
                || isMoreThanDigits && !namesDay && !language.every.has(words[start])
        }
        let hasOrdinal = phrase.contains { startsWithDigit($0) && words[$0].last?.isLetter == true && !isTime($0) }
        let isOfTime = [language.namedTimes.has(before), language.halves.has(before), language.hints.has(before)]
        return isOfTime.contains(true) || isWeekday(start - 1) || isSpan(endingAt: start - 1)
            || language.months.has(before) && hasOrdinal
    }

    private func isContinued(at end: Int) -> Bool {
        guard let next = (end..<words.count).first(where: { !language.joiners.has(words[$0]) }) else {
            return end < words.count
        }
        return speaksOfDate(at: next)
    }

    private func speaksOfDate(at offset: Int) -> Bool {
        guard let word = word(at: offset) else { return false }
        let named = [
            language.months.has(word), language.namedDays.has(word), language.units.has(word), language.spans.has(word),
            language.partsOfDay.has(word), language.namedTimes.has(word), language.halves.has(word),
            language.hints.has(word), language.otherDays.has(word),
        ]
        return startsWithDigit(offset) || isWeekday(offset) || named.contains(true)
    }

    private func word(at offset: Int) -> String? { words.indices.contains(offset) ? words[offset] : nil }

    private func startsWithDigit(_ offset: Int) -> Bool { word(at: offset)?.first?.isASCIIDigit == true }

    private func isTime(_ offset: Int) -> Bool { TimeOfDay(rawValue: words[offset]) != nil }

    /// A word in capitals alone is shouted, and says nothing.
    private func isCapitalised(_ offset: Int) -> Bool {
        spelled[offset].first?.isUppercase == true && spelled[offset].contains(where: \.isLowercase)
    }

    /// Also several, as in "mon-fri".
    private func isWeekday(_ offset: Int) -> Bool {
        let names = words[offset].split { "/,-".contains($0) }.map(String.init)
        return !names.isEmpty
            && names.allSatisfy {
                language.weekdays.has($0) || language.shortWeekdays.has($0) || language.pluralWeekdays.has($0)
            }
    }

    /// "A week", "2 months", "next year".
    private func isSpan(endingAt offset: Int) -> Bool {
        guard language.units.has(words[offset]), let before = word(at: offset - 1) else { return false }
        return startsWithDigit(offset - 1) || language.numbers.has(before) || language.weekdayLeads.has(before)
    }

    /// "3/4" is another day in another country, so it is never read.
    private func isNumericDate(_ offset: Int) -> Bool {
        let parts = words[offset].split { "/-.".contains($0) }
        let isPrice = parts.count == 2 && words[offset].contains(".") && spelled[offset].last != "."
        return (2...3).contains(parts.count) && !isPrice && parts.allSatisfy { $0.allSatisfy(\.isASCIIDigit) }
    }
}
