import Foundation
import Household
import KeepsakeStore

/// Applies the app's rules to the entries of one file.
package struct ExpenseIntake {
    /// An entry as a file gives it.
    package struct Entry: Sendable {
        package var name: String
        /// Positive if it was spent.
        package var amount: Money
        package var date: Day
        package var kind: Expense.Kind?
        package var type: String?
        package var category: String?
        package var note = ""
        /// Whether its category is the user's own choice, which neither a rule nor an earlier expense replaces.
        package var keepsOwnCategory = false

        package init(name: String, amount: Money, date: Day) {
            self.name = name
            self.amount = amount
            self.date = date
        }
    }

    package static let noName = "No description"

    private let model: ExpensesModel
    private var setup: ExpenseSetup
    private var lastCategories: [String: String?] = [:]

    package init(store: Store, context: DeviceContext) throws {
        model = ExpensesModel(store: store, context: context)
        setup = try model.setup()
    }

    /// A rule's category comes before the last one of the name, and that before the file's own.
    package mutating func expense(from entry: Entry, id: UUID) throws -> Expense {
        let name = entry.name.isBlank ? Self.noName : try entry.name.asName()
        let rule = entry.keepsOwnCategory ? nil : setup.rule(for: name)
        let last = entry.keepsOwnCategory ? nil : try lastCategories[name] ?? model.lastCategory(of: name)
        lastCategories[name] = .some(last)
        let kind = rule?.isTransfer == true ? .transfer : entry.likelyKind
        let category = rule?.category ?? last ?? entry.category
        return Expense(
            id: id, name: name, category: try setup.adopt(category: category ?? ""),
            type: try setup.adopt(type: entry.type ?? Expense().type), kind: kind, date: entry.date,
            amount: entry.amount, note: try entry.note.asNote())
    }

    /// What the store has of spending between two days, which are given by their numbers.
    package func purchases(onDays days: ClosedRange<Int>) throws -> [Expense] {
        let query = model.store.query(
            ExpenseStorage.expenses, where: ExpenseStorage.byDate, is: true, from: days.lowerBound,
            through: days.upperBound)
        return try query.all().filter { $0.kind == .spending }
    }

    /// Saves the categories and types that these expenses bring.
    package static func prepare(for expenses: [Expense], in store: Store) throws {
        try store.change(ExpenseStorage.setup) { setup in
            for category in expenses.lazy.compactMap(\.category).distinct(by: \.self) {
                _ = try setup.adopt(category: category)
            }
            for type in expenses.lazy.map(\.type).distinct(by: \.self) { _ = try setup.adopt(type: type) }
        }
    }

    package static func identifying(_ expense: Expense, as id: UUID) -> Expense {
        var expense = expense
        expense.id = id
        return expense
    }

    /// Takes a bank's corrected figures, and keeps the name, category and note that the user may have changed.
    package static func correct(_ expense: inout Expense, to corrected: Expense) {
        let isReversed = expense.amount.minorUnits.signum() != corrected.amount.minorUnits.signum()
        if isReversed, expense.kind != .transfer { expense.kind = corrected.kind }
        expense.amount = corrected.amount
        expense.date = corrected.date
    }
}

extension ExpenseIntake.Entry {
    /// The file's own kind, as far as the amount's sign allows it.
    fileprivate var likelyKind: Expense.Kind {
        if kind == .transfer { return .transfer }
        if amount.minorUnits > 0 { return .spending }
        if amount.minorUnits == 0 { return kind ?? .spending }
        return kind == .spending ? .refund : kind ?? .income
    }
}
