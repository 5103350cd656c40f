import Foundation
import Household
import KeepsakeStore

/// One month's spending in one currency. Currencies are never added together.
public struct MonthReport: Hashable, Sendable {
    /// What was spent on something, and what may be.
    public struct Share: Hashable, Sendable {
        /// The category or type. Nil for expenses without a category, and for the whole month.
        public let name: String?
        /// Spending less refunds.
        public let spent: Money
        /// The monthly budget, if there is one in this currency.
        public let budget: Money?

        /// What the budget has left, which is negative once it is exceeded.
        public var left: Money? {
            budget.map { Money(minorUnits: $0.minorUnits &- spent.minorUnits, currency: $0.currency) }
        }
    }

    /// The month.
    public let month: Month
    /// All of its spending.
    public let total: Share
    /// Its income.
    public let income: Money
    /// Categories with spending or a budget, the largest first.
    public let categories: [Share]
    /// Types with spending, the largest first.
    public let types: [Share]
    /// The spending of twelve months, of which this is the last.
    public let trend: [Money]

    /// The currency of every amount here.
    public var currency: Currency { total.spent.currency }

    /// The spending of the month before.
    public var lastMonth: Money { trend[10] }

    /// How much more was spent than in the month before.
    public var change: Money { Money(minorUnits: total.spent.minorUnits &- lastMonth.minorUnits, currency: currency) }
}

extension ExpensesModel {
    /// A report for each currency of the month, the default one first. There is always at least one.
    ///
    /// - Complexity: O(the month's expenses).
    public func reports(for month: Month) throws -> [MonthReport] {
        let expenses = try newestFirst(in: month).all()
        let setup = try setup()
        let usual = try currency()
        var used = Set(expenses.map(\.amount.currency))
        if let budget = setup.budget { used.insert(budget.currency) }
        let others = used.subtracting([usual]).sorted()
        let currencies = used.isEmpty || used.contains(usual) ? [usual] + others : others
        return try currencies.map { currency in
            let own = expenses.filter { $0.isSpending && $0.amount.currency == currency }
            let share = { (name: String?, rows: [Expense], budget: Money?) in
                MonthReport.Share(
                    name: name, spent: rows.total(in: currency), budget: budget?.currency == currency ? budget : nil)
            }
            let largestFirst = { (left: MonthReport.Share, right: MonthReport.Share) in
                left.spent.minorUnits > right.spent.minorUnits
            }
            let budgeted = setup.categories.filter { $0.budget?.currency == currency }
            let categories = own.grouped(by: \.category).map { name, rows in
                share(name, rows, budgeted.first { $0.name == name }?.budget)
            }
            return MonthReport(
                month: month, total: share(nil, own, setup.budget),
                income: expenses.filter { $0.kind == .income }.total(in: currency).negated,
                categories: (categories + budgeted.map { share($0.name, [], $0.budget) }).distinct(by: \.name).sorted(
                    by: largestFirst),
                types: own.grouped(by: \.type).map { share($0, $1, nil) }.sorted(by: largestFirst),
                trend: try (-11...0).map { try spending(in: month.adding($0), currency: currency) })
        }
    }

    private func spending(in month: Month, currency: Currency) throws -> Money {
        let key = SortKey(month.number, currency.rawValue)
        return Money(
            minorUnits: try store.query(ExpenseStorage.expenses, where: ExpenseStorage.spending, is: key).sum(),
            currency: currency)
    }
}

extension MonthReport {
    /// "$12.00 more than last month".
    package func comparison(in locale: Locale) -> Message {
        guard lastMonth.minorUnits != 0 else { return "Nothing spent the month before" }
        guard change.minorUnits != 0 else { return "The same as the month before" }
        let difference = change.magnitude.formatted(in: locale)
        return change.minorUnits > 0
            ? "\(difference) more than the month before" : "\(difference) less than the month before"
    }
}

extension MonthReport.Share {
    package var title: Message { name.map(Message.init(verbatim:)) ?? "No category" }

    package var isOverBudget: Bool { left?.minorUnits ?? 0 < 0 }

    /// "$40.00 left of $200.00".
    package func standing(in locale: Locale) -> Message? {
        guard let left, let budget else { return nil }
        let rest = left.magnitude.formatted(in: locale)
        let whole = budget.formatted(in: locale)
        return isOverBudget ? "\(rest) over \(whole)" : "\(rest) left of \(whole)"
    }
}
