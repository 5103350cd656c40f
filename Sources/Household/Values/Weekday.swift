/// A day of the week, whose number is 0 for Monday.
package enum Weekday: String, Labeled {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    package var number: Int { Self.allCases.prefix { $0 != self }.count }

    package var label: Message {
        switch self {
        case .monday: "Monday"
        case .tuesday: "Tuesday"
        case .wednesday: "Wednesday"
        case .thursday: "Thursday"
        case .friday: "Friday"
        case .saturday: "Saturday"
        case .sunday: "Sunday"
        }
    }

    static func name(of number: Int) -> String { allCases[number.clamped(to: 0...6)].rawValue }

    package static func checked(_ number: Int) throws -> Int {
        guard (0...6).contains(number) else { throw Refusal(.invalid, "A weekday is 0 for Monday up to 6 for Sunday.") }
        return number
    }
}
