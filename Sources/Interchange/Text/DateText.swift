import Foundation
import Household
import KeepsakeStore

/// A date as a file writes it, before the order of its parts is known. A time after it is passed over.
struct DateText {
    enum Order: String, CaseIterable {
        case dmy, mdy, ymd
    }

    static let languages = "en de fr es it pt nl sv da nb fi pl cs sk hu ro tr ru uk el id".words
    private static let englishMonths = "jan feb mar apr may jun jul aug sep oct nov dec".words
    private static let fillers = Set("t z am pm utc gmt at de del of st nd rd th 年 月 日 년 월 일 г р".words)

    /// The names of months in many languages, and of weekdays as 0.
    private static let names: [String: Int] = {
        var names: [String: Int] = [:]
        let calendars = languages.map { language in
            var calendar = Calendar(identifier: .gregorian)
            calendar.locale = Locale(identifier: language)
            return calendar
        }
        for name in calendars.flatMap({ $0.weekdaySymbols + $0.shortWeekdaySymbols }) { names[folded(name)] = 0 }
        for calendar in calendars.reversed() {
            for months in [calendar.monthSymbols, calendar.shortMonthSymbols, calendar.standaloneMonthSymbols] {
                for (number, name) in zip(1..., months) {
                    for spelling in [folded(name), String(folded(name).prefix(3))] { names[spelling] = number }
                }
            }
        }
        return names.merging(["mrz": 3, "sept": 9]) { $1 }
    }()

    private var parts: (first: Int16, second: Int16, third: Int16)
    /// Set if the text itself leaves no doubt.
    private var order: Order?

    init?(_ text: String) {
        guard (5...60).contains(text.utf8.count) else { return nil }
        // Wide digits start with this byte.
        let text = text.utf8.contains(0xEF) ? text.precomposedStringWithCompatibilityMapping : text
        guard text.unicodeScalars.count(where: \.isASCIIDigit) >= 3,
            let date = Self(plain: text) ?? Self(spelled: text),
            Order.allCases.contains(where: { date.day(in: $0) != nil })
        else { return nil }
        self = date
    }

    /// Three numbers and perhaps a time, as nearly all dates are. This is many times quicker than reading words.
    private init?(plain text: String) {
        var rest = text.utf8[...]
        var numbers = SIMD3<Int16>()
        var lengths = SIMD3<Int>()
        for part in 0..<3 {
            if part > 0 {
                guard let mark = rest.popFirst(), (0x2D...0x2F).contains(mark) || mark == 0x3A && lengths[0] == 4 else {
                    return nil
                }
            }
            while let digit = rest.first, (0x30...0x39).contains(digit), lengths[part] < 4 {
                numbers[part] = numbers[part] * 10 + Int16(digit - 0x30)
                lengths[part] += 1
                rest.removeFirst()
            }
        }
        let hasTime = (rest.first == 0x20 || rest.first == 0x54) && rest.prefix(4).contains(0x3A)
        let isYearFirst = lengths[0] == 4 && (1...2).contains(lengths[2])
        let isYearLast = (1...2).contains(lengths[0]) && (lengths[2] == 2 || lengths[2] == 4)
        guard rest.isEmpty || hasTime, (1...2).contains(lengths[1]), isYearFirst || isYearLast else { return nil }
        parts = (numbers[0], numbers[1], numbers[2])
        order = isYearFirst ? .ymd : nil
    }

    private init?(spelled text: String) {
        let scalars = Array(text.unicodeScalars)
        var (numbers, month): ([String], (number: Int, place: Int)?) = ([], nil)
        var offset = 0
        while offset < scalars.count {
            let isDigit = ("0"..."9").contains(scalars[offset])
            let run = scalars[offset...].prefix { isDigit ? ("0"..."9").contains($0) : $0.properties.isAlphabetic }
            let word = String(String.UnicodeScalarView(run))
            offset += max(run.count, 1)
            let isComplete = numbers.count + (month == nil ? 0 : 1) == 3
            if isDigit, isComplete {
                guard offset < scalars.count, ":.".unicodeScalars.contains(scalars[offset]) else { return nil }
                break
            } else if isDigit, numbers.isEmpty, month == nil, word.count == 8 || word.count == 14 {
                numbers = Self.split(packed: Array(word))
            } else if isDigit {
                guard word.count <= 4, word.count != 3 else { return nil }
                numbers.append(word)
            } else if word.isEmpty {
                guard " ./-,'’+()\u{A0}".unicodeScalars.contains(scalars[offset - 1]) else { return nil }
            } else if !Self.fillers.contains(word.lowercased()) {
                guard let number = Self.number(ofName: word), number == 0 || !isComplete else { return nil }
                if number > 0 { month = (number, numbers.count) }
            }
        }
        if let month { numbers.insert(String(month.number), at: month.place) }
        guard numbers.count == 3, numbers[1].count <= 2,
            numbers[0].count == 4 || numbers[2].count > 1 || month?.place == 1 || text.contains("'")
        else { return nil }
        let values = numbers.map { Int16($0) ?? 0 }
        parts = (values[0], values[1], values[2])
        order = numbers[0].count == 4 ? .ymd : month.map { $0.place == 0 ? .mdy : .dmy }
    }

    func day(in assumed: Order) -> Day? {
        let (first, second, third) = (Int(parts.first), Int(parts.second), Int(parts.third))
        let (year, month, day) =
            switch order ?? assumed {
            case .dmy: (third, second, first)
            case .mdy: (third, first, second)
            case .ymd: (first, second, third)
            }
        guard year < 100 || year >= 1900 else { return nil }
        let century = year < 70 ? 2000 : 1900
        return Day(year: year < 100 ? century + year : year, month: month, day: day)
    }

    /// The order that all of these dates allow, or nil if they leave it open or contradict each other.
    static func order(of dates: [DateText]) -> Order? {
        let dayFirst = dates.contains { $0.day(in: .mdy) == nil && $0.day(in: .dmy) != nil }
        let monthFirst = dates.contains { $0.day(in: .dmy) == nil && $0.day(in: .mdy) != nil }
        if dayFirst != monthFirst { return dayFirst ? .dmy : .mdy }
        return dates.allSatisfy { $0.day(in: .dmy) == $0.day(in: .mdy) && $0.day(in: .dmy) != nil } ? .dmy : nil
    }

    /// Whether its day depends on the order.
    var isOpen: Bool { order == nil }

    private static func split(packed digits: [Character]) -> [String] {
        let isYearFirst = ["19", "20"].contains(String(digits[..<2])) && String(digits[4..<6]) <= "12"
        let isYearLast = ["19", "20"].contains(String(digits[4..<6]))
        guard isYearFirst || isYearLast else { return [] }
        let ranges = isYearFirst ? [0..<4, 4..<6, 6..<8] : [0..<2, 2..<4, 4..<8]
        return ranges.map { String(digits[$0]) }
    }

    private static func number(ofName word: String) -> Int? {
        englishMonths.firstIndex(of: word.lowercased()).map { $0 + 1 } ?? names[folded(word)]
    }

    private static func folded(_ word: String) -> String { SearchText(fields: [word]).folded }
}
