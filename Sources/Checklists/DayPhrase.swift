import Foundation
import Household

/// Days as people type them, in English.
enum DayPhrase {
    static let weekdays = "monday tuesday wednesday thursday friday saturday sunday".words
    private static let months = "january february march april may june july august september october november december"
        .words

    /// In lower case, and without the comma or full stop after each.
    static func words(of text: String) -> [String] {
        text.words.map { $0.last == "," || $0.last == "." ? $0.dropLast().lowercased() : $0.lowercased() }
    }

    /// Nil unless all of the text is a day.
    static func day(in text: String, today: Day) -> Day? {
        let words = words(of: text)
        guard let (day, length) = match(words[...], today: today), length == words.count else { return nil }
        return day
    }

    /// "Sat" and "sun" are words too, so they count only where a day is expected.
    static func weekday(_ word: String, allowingShort: Bool) -> Int? {
        weekdays.firstIndex {
            $0 == word || allowingShort && ($0 + "s" == word || word.count >= 3 && $0.hasPrefix(word))
        }
    }

    /// The day that these words start with, and how many of them it takes.
    static func match(_ all: ArraySlice<String>, today: Day) -> (Day, Int)? {
        let lead = ["on", "by", "due", "next", "this"].contains(all.first) ? 1 : 0
        let words = Array(all.dropFirst(lead).prefix(3)) + ["", "", ""]
        if let day = Day(words[0]) ?? ["today": today, "tomorrow": today.adding(days: 1)][words[0]] {
            return (day, lead + 1)
        }
        if all.first == "next", words[0] == "week" { return (today.adding(days: 7 - today.weekday), 2) }
        if all.first == "next", words[0] == "month" { return (Month(of: today).adding(1).firstDay, 2) }
        if let weekday = weekday(words[0], allowingShort: lead == 1) {
            let ahead = (weekday - today.weekday + 7) % 7
            return (today.adding(days: ahead == 0 && all.first != "this" ? 7 : ahead), lead + 1)
        }
        if words[0] == "in", let count = words[1] == "a" ? 1 : Int(words[1]), (1...1000).contains(count),
            let unit = Recurrence.Unit.allCases.first(where: {
                words[2] == $0.rawValue || words[2] == $0.rawValue + "s"
            })
        {
            var interval = Recurrence(every: count, unit)
            return (interval.advance(from: today, tickedOn: today), lead + 3)
        }
        if let (day, length) = dayOfMonth(words, today: today) { return (day, lead + length) }
        guard lead == 1, words[0] == "next", let (day, length) = match(all.dropFirst(), today: today) else {
            return nil
        }
        return (day, length + 1)
    }

    /// "5 March" or "March 5th", with a year or else the next one.
    private static func dayOfMonth(_ words: [String], today: Day) -> (Day, Int)? {
        for (name, number) in [(words[1], words[0]), (words[0], words[1])] {
            let digits = ["st", "nd", "rd", "th"].contains(number.suffix(2)) ? number.dropLast(2) : number[...]
            guard name.count >= 3,
                let month = months.firstIndex(where: { $0 == name || name.count <= 4 && $0.hasPrefix(name) }),
                let day = Int(digits)
            else { continue }
            if let year = Int(words[2]), (1900...2200).contains(year) {
                return Day(year: year, month: month + 1, day: day).map { ($0, 3) }
            }
            // Leap days are up to eight years apart.
            let days = (0...8).compactMap { years in Day(year: today.year + years, month: month + 1, day: day) }
            guard let next = days.first(where: { $0 >= today }) else { return nil }
            return (next, 2)
        }
        return nil
    }
}
