import Foundation
import Household

extension ExpensesModel {
    private struct Habit {
        let name: String
        let category: String
        /// The share of days on which it happens.
        let chance: Double
        let usualAmount: Double
        var type = "Personal"
    }

    private static let habits = [
        Habit(name: "Corner market", category: "Groceries", chance: 0.3, usualAmount: 38),
        Habit(name: "Coffee", category: "Eating out", chance: 0.4, usualAmount: 4),
        Habit(name: "Noodle bar", category: "Eating out", chance: 0.1, usualAmount: 24),
        Habit(name: "Metro", category: "Transport", chance: 0.35, usualAmount: 3, type: "Business"),
        Habit(name: "Bookshop", category: "Shopping", chance: 0.07, usualAmount: 45),
        Habit(name: "Cinema", category: "Fun", chance: 0.07, usualAmount: 18),
        Habit(name: "Pharmacy", category: "Health", chance: 0.04, usualAmount: 14),
    ]

    func addSampleYear() throws {
        for offset in -364...0 {
            let day = context.today.adding(days: offset)
            for (number, habit) in Self.habits.enumerated() where sampleChance(offset, number) < habit.chance {
                let amount = habit.usualAmount * (0.6 + sampleChance(offset, number + 50))
                try addSample(habit.name, amount, on: day, category: habit.category, type: habit.type)
            }
            guard day.day == 1 else { continue }
            try addSample("Rent", 780, on: day, category: "Home")
            try addSample("Electricity", 50 + 40 * sampleChance(offset, 99), on: day, category: "Bills")
            try addSample("Salary", 2900, on: day, category: "", kind: .income)
        }
        try setBudget("1800")
        try setBudget("420", for: "Groceries")
        try setBudget("120", for: "Eating out")
    }

    private func addSample(
        _ name: String, _ amount: Double, on day: Day, category: String, type: String = "Personal",
        kind: Expense.Kind = .spending
    ) throws {
        var draft = try newDraft()
        draft.name = name
        draft.amount.decimal = Decimal(amount)
        draft.date = day
        draft.category = category
        draft.type = type
        draft.kind = kind
        try add(draft)
    }
}
