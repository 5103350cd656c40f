import Foundation
import Household

/// Reads phrases from the start of some words. A read that finds none takes no word.
struct PhraseReader {
    let language = Vocabulary.english
    let today: Day
    let now: TimeOfDay
    /// Whether "3:15" may well be in the afternoon, as when a person has typed it.
    var doubtsSmallHours = false
    var rest: ArraySlice<String>
    /// Whether a word such as "on" or "every" has said that what was read is a date.
    var hasLead = false
    /// Whether what was read is also common within names, as "the 3rd" and "sun" are.
    var isCommonInNames = false

    init(_ words: ArraySlice<String>, today: Day, now: TimeOfDay = DueTime.morning) {
        rest = words
        self.today = today
        self.now = now
    }

    /// In lower case, and without the punctuation mark after each.
    static func words(of spelled: [String]) -> [String] {
        spelled.map { word in
            let bare = word.last.map(",.:!".contains) == true ? word.dropLast() : word[...]
            return bare.lowercased()
        }
    }

    /// Nil unless `read` takes all of the text.
    static func whole<Value>(
        _ text: String, today: Day = .epoch, _ read: (inout PhraseReader) -> Value?
    ) -> Value? {
        var reader = PhraseReader(words(of: text.words)[...], today: today)
        guard let value = read(&reader), reader.rest.isEmpty else { return nil }
        return value
    }

    /// Runs `read`, and gives its words back if it finds nothing.
    mutating func attempt<Value>(_ read: (inout PhraseReader) -> Value?) -> Value? {
        var copy = self
        guard let value = read(&copy) else { return nil }
        self = copy
        return value
    }

    mutating func take<Meaning>(_ table: KeyPath<Vocabulary, PhraseTable<Meaning>>) -> Meaning? {
        guard let (length, meaning) = language[keyPath: table].match(rest) else { return nil }
        rest = rest.dropFirst(length)
        return meaning
    }

    @discardableResult
    mutating func pass(_ phrases: KeyPath<Vocabulary, Phrases>) -> Bool { take(phrases) != nil }

    /// Takes one word, if `read` can make something of it.
    mutating func word<Value>(_ read: (String) -> Value?) -> Value? {
        guard let value = rest.first.flatMap(read) else { return nil }
        rest = rest.dropFirst()
        return value
    }

    mutating func digits(in range: ClosedRange<Int>) -> Int? {
        word { text in text.allSatisfy(\.isASCIIDigit) ? Int(text).flatMap { range.contains($0) ? $0 : nil } : nil }
    }

    mutating func number(in range: ClosedRange<Int>) -> Int? { digits(in: range) ?? take(\.numbers) }

    /// "28th", or "last".
    mutating func ordinal() -> Int? {
        let endings = language.ordinalEndings
        let written = word { text -> Int? in
            let digits = text.prefix(while: \.isASCIIDigit)
            return endings.contains(String(text.dropFirst(digits.count))) ? Int(digits) : nil
        }
        return written ?? take(\.ordinals)
    }

    /// By its whole name or a short one.
    mutating func anyWeekday() -> Int? { take(\.weekdays) ?? take(\.shortWeekdays) }
}
