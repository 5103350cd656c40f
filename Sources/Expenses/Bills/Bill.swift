import Foundation
import Household
import KeepsakeStore

/// A payment that comes again and again.
public struct Bill: Codable, Identifiable, Hashable, Sendable {
    /// How often it is paid.
    public enum Interval: String, Codable, CaseIterable, Sendable {
        /// Every week.
        case week
        /// Every two weeks.
        case fortnight
        /// Every month.
        case month
        /// Every three months.
        case quarter
        /// Every year.
        case year
    }

    /// The bill's id, which never changes.
    public internal(set) var id = UUID.unset
    /// What it is called.
    public var name = ""
    /// What it costs on the day that it is ``due``.
    public var amount = Money(minorUnits: 0, currency: Currency(rawValue: "USD"))
    /// How often it is paid.
    public var interval = Interval.month
    /// A day on which it is due. The later ones follow from it.
    public var due = Day.epoch
    /// Who is paid, as the bank's rows have it. With nil, its name stands in.
    public var payee: String?
    /// It stays when it is deleted, so that it is not found again.
    var isEnded = false
    /// Whether it was found in the history, and the user has not changed it since.
    var isFound = false

    static let list = ListDefinition("expense-bills", defaults: Bill())

    /// The day on which it is due for the `number`th time after ``due``.
    func day(_ number: Int) -> Day {
        switch interval {
        case .week, .fortnight: due.adding(days: number * interval.days)
        case .month, .quarter, .year: due.adding(months: number * (interval.days / 30))
        }
    }
}

extension Bill.Interval: Labeled {
    /// Near enough.
    var days: Int {
        switch self {
        case .week: 7
        case .fortnight: 14
        case .month: 30
        case .quarter: 91
        case .year: 365
        }
    }

    /// How many days early or late a payment may be.
    var leeway: Int { min(days / 4 + 1, 14) }

    package var label: Message {
        switch self {
        case .week: "Every week"
        case .fortnight: "Every two weeks"
        case .month: "Every month"
        case .quarter: "Every three months"
        case .year: "Every year"
        }
    }
}

extension Bill {
    package static let fields = Fields(of: Bill(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Bill, Bill>] {
        switch key {
        case .id, .isEnded, .isFound: []
        case .name:
            [Field("name", \.name, as: .name(limit: ExpenseSetup.nameLimit), label: "Name", help: "What it is called")]
        case .amount:
            [
                Field("currency", \.amount, as: .currency, label: "Currency", help: "A currency's code, such as EUR"),
                Field("amount", \.amount, as: .amount, label: "Amount", help: "What it costs"),
            ]
        case .interval:
            [Field("every", \.interval, as: .choice(of: "interval"), label: "Paid", help: "How often it is paid")]
        case .due: [Field("due", \.due, as: .day, label: "Due", help: "A day on which it is due. Else today")]
        case .payee:
            [Field("payee", \.payee, as: .payee, label: "Paid to", help: "Its name on statements, if that is another")]
        }
    }
}
