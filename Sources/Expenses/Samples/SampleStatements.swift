import Foundation
import Household

/// A year of one household's three accounts, as its banks would list it.
struct SampleStatements {
    private struct Habit {
        let text: String
        let category: String?
        /// The share of days on which it happens.
        let chance: Double
        let usualAmount: Double
        var account = SampleStatements.current
        var type = "Personal"
    }

    static let current = "Current"
    static let savings = "Savings"
    static let card = "Card"

    private static let habits = [
        Habit(text: "CORNER MARKET", category: "Groceries", chance: 0.3, usualAmount: 38),
        Habit(text: "COFFEE", category: "Eating out", chance: 0.4, usualAmount: 4, account: card),
        Habit(text: "NOODLE BAR", category: "Eating out", chance: 0.1, usualAmount: 24, account: card),
        Habit(text: "METRO", category: "Transport", chance: 0.35, usualAmount: 3, type: "Business"),
        Habit(text: "BOOKSHOP", category: "Shopping", chance: 0.07, usualAmount: 45, account: card),
        Habit(text: "CINEMA", category: "Fun", chance: 0.07, usualAmount: 18, account: card),
        Habit(text: "PHARMACY", category: "Health", chance: 0.04, usualAmount: 14),
        Habit(text: "GARDEN CENTRE", category: nil, chance: 0.03, usualAmount: 22),
        Habit(text: "PET SUPPLIES", category: nil, chance: 0.02, usualAmount: 17, account: card),
    ]

    private(set) var rows: [(account: String, entry: ExpenseIntake.Entry)] = []
    private let currency: Currency

    init(through today: Day, currency: Currency) {
        self.currency = currency
        for offset in -364...0 {
            let day = today.adding(days: offset)
            for (number, habit) in Self.habits.enumerated() where sampleChance(offset, number) < habit.chance {
                let amount = habit.usualAmount * (0.6 + sampleChance(offset, number + 50))
                let branch = 2040 + Int(sampleChance(offset, number + 70) * 3)
                add("\(habit.text) \(branch)", amount, on: day, to: habit.account, category: habit.category)
                rows[rows.count - 1].entry.type = habit.type
            }
            addMonthly(on: day, offset: offset)
        }
    }

    /// What has left an account.
    func spent(from account: String) -> Money {
        rows.filter { $0.account == account }.map(\.entry.amount).total(in: currency)
    }

    mutating func add(_ text: String, _ amount: Double, on day: Day, to account: String, category: String? = nil) {
        var money = Money.zero(currency)
        money.decimal = Decimal(amount)
        var entry = ExpenseIntake.Entry(name: text, amount: money, date: day)
        entry.category = category
        rows.append((account, entry))
    }

    private mutating func addMonthly(on day: Day, offset: Int) {
        switch day.day {
        case 1:
            add("SO RENT", 780, on: day, to: Self.current, category: "Home")
            add("SALARY", -2900, on: day, to: Self.current)
        case 2:
            add("TRANSFER TO SAVINGS", 600, on: day, to: Self.current)
            add("TRANSFER FROM CURRENT", -600, on: day, to: Self.savings)
        case 9: add("FILM CLUB", offset < -60 ? 10 : 12, on: day, to: Self.card, category: "Fun")
        case 15: add("DD ELECTRICITY", 50 + 40 * sampleChance(offset, 99), on: day, to: Self.current, category: "Bills")
        case 22:
            let owed = NSDecimalNumber(decimal: spent(from: Self.card).decimal).doubleValue
            add("DD CREDIT CARD", owed, on: day, to: Self.current)
            add("PAYMENT RECEIVED", -owed, on: day, to: Self.card)
        default: break
        }
    }
}
