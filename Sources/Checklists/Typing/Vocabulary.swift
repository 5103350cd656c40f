import Household

/// The words in which one language says days, times, repeats and reminders. ``PhraseReader`` has none of its own.
struct Vocabulary: Sendable {
    /// A day that has a name.
    enum NamedDay {
        case inDays(Int)
        case weekend, nextWeek, nextMonth, endOfMonth
    }

    // MARK: Numbers

    let numbers: PhraseTable<Int>
    let ordinals: PhraseTable<Int>
    /// What follows the digits of an ordinal.
    let ordinalEndings: [String]
    let article: Phrases
    let and: Phrases
    let of: Phrases

    // MARK: Days

    /// From 0 for Monday.
    let weekdays: PhraseTable<Int>
    /// These are words of their own too, so they count only where a day is expected.
    let shortWeekdays: PhraseTable<Int>
    let months: PhraseTable<Int>
    let namedDays: PhraseTable<NamedDay>
    let units: PhraseTable<Recurrence.Unit>
    /// What says that a day follows.
    let dayLeads: Phrases
    /// Before a weekday: whether that can be today.
    let weekdayLeads: PhraseTable<Bool>
    /// Before a length of time from now.
    let spanLead: Phrases
    let ofTheMonth: Phrases

    // MARK: Times

    let timeLeads: Phrases
    /// What follows the digits of a time on a clock of twelve hours.
    let halves: Phrases
    /// Hours of the day.
    let namedTimes: PhraseTable<Int>
    /// The same for those that count only beside a day.
    let partsOfDay: PhraseTable<Int>
    let partsOfToday: PhraseTable<Int>
    /// Lengths in minutes.
    let spans: PhraseTable<Int>

    // MARK: Repeats

    let every: Phrases
    let other: Phrases
    /// These repeat by themselves, as in "on Mondays".
    let pluralWeekdays: PhraseTable<[Int]>
    let adverbs: PhraseTable<Recurrence>
    let weekdayGroups: PhraseTable<[Int]>
    /// After ``every``, these can mean an interval as well as a place in the month.
    let doubtfulOrdinals: Phrases
    let on: Phrases
    let fromCompletion: Phrases
    let starts: Phrases
    let until: Phrases
    /// Before a count, or before a length of time.
    let lasting: Phrases
    let times: Phrases

    // MARK: Reminders

    let remindMe: Phrases
    let atTheTime: Phrases
    let before: Phrases

    // MARK: What stands around a phrase

    /// After one of these, a phrase is a part of a longer one or of a name.
    let dangling: Phrases
    /// Those of them that also end a verb.
    let particles: Phrases
    /// These tie more about the date to a phrase.
    let joiners: Phrases
    /// These speak of a date without being one.
    let hints: Phrases
    /// These are days that are not read.
    let otherDays: Phrases
    let dashes: Phrases
}
