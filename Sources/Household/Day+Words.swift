import Foundation

extension Day {
    /// Reads a day that someone typed: `YYYY-MM-DD`, "today", "tomorrow" or "yesterday".
    package init(typed text: String, in context: Context) throws {
        let word = text.trimmingCharacters(in: .whitespaces).lowercased()
        let offset = Self.nearWords.first { $0.value.lowercased() == word }?.key
        guard let day = Day(word) ?? offset.flatMap({ Day(number: context.today.number + $0) }) else {
            throw Refusal(.invalid, "\(text.quoted) is not a day. Write it as YYYY-MM-DD, such as \(context.today).")
        }
        self = day
    }

    /// The day as people say it: "Tomorrow", "Mon, 5 Jan", and with its year when that is not this one.
    package func label(in context: Context) -> String {
        let today = context.today
        if let word = Self.nearWords[number - today.number] { return word }
        // Foundation's calendar is Julian before 1582.
        guard year > 1582 else { return description }
        let style = Date.FormatStyle(locale: context.locale, calendar: Calendar(identifier: .gregorian), timeZone: .gmt)
            .day().month(.abbreviated)
        return noon(in: .gmt).formatted(year == today.year ? style.weekday(.abbreviated) : style.year())
    }

    private static let nearWords = [-1: "Yesterday", 0: "Today", 1: "Tomorrow"]
}
