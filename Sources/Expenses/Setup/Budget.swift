import Foundation
import Household

/// What is stored of a budget beside its latest amount. Months are given by their numbers.
struct BudgetHistory: Codable, Hashable, Sendable {
    /// The amount that held up to a month, since the period before.
    struct Period: Codable, Hashable, Sendable {
        var through: Int
        var amount: Money?
    }

    /// The oldest first.
    var earlier: [Period] = []
    /// The first month whose leftover is carried on.
    var rollsOverSince: Int?
}

/// What may be spent on a category, or in all, month by month.
package struct Budget: Hashable {
    var latest: Money?
    var history: BudgetHistory

    package var rollsOver: Bool { history.rollsOverSince != nil }

    /// Whether a month has an amount of its own, which neither of its neighbours has.
    package func isException(in month: Month) -> Bool {
        Set(history.earlier.map(\.through)).isSuperset(of: [month.number - 1, month.number])
    }

    package func amount(in month: Month) -> Money? { amount(inMonth: month.number) }

    /// "£400.00, rolls over". Nil if the month has no budget.
    package func summary(of month: Month, in locale: Locale) -> Message? {
        guard let text = amount(in: month)?.formatted(in: locale) else { return nil }
        let exception: Message? = isException(in: month) ? "this month only" : nil
        let rolling: Message? = rollsOver ? "rolls over" : nil
        return Message(joining: [Message(verbatim: text), exception, rolling], separator: ", ")
    }

    func amount(inMonth number: Int) -> Money? {
        guard let period = history.earlier.first(where: { number <= $0.through }) else { return latest }
        return period.amount
    }

    /// A first budget has no past to keep, and holds for all months unless one is named.
    mutating func set(_ amount: Money?, from first: Int?, through last: Int?, today: Day) {
        let isFirst = latest == nil && history.earlier.isEmpty
        guard first != nil || !isFirst else { return latest = amount }
        let first = first ?? today.monthNumber
        var periods = history.earlier.filter { $0.through < first - 1 }
        periods.append(.init(through: first - 1, amount: self.amount(inMonth: first - 1)))
        if let last {
            periods.append(.init(through: last, amount: amount))
            periods += history.earlier.filter { $0.through > last }
        } else {
            latest = amount
        }
        let following = periods.dropFirst().map(\.amount) + [latest]
        history.earlier = zip(periods, following).filter { period, next in period.amount != next }.map(\.0)
    }

    /// What the months before this one have left over, or have overspent.
    ///
    /// - Parameter spent: By month, since ``BudgetHistory/rollsOverSince``.
    func carried(into month: Month, spent: [Int: Int64], in currency: Currency) -> Money? {
        guard let since = history.rollsOverSince, (0..<month.number).contains(since) else { return nil }
        return (since..<month.number).reduce(.zero(currency)) { carried, number in
            guard let amount = amount(inMonth: number), amount.currency == currency else { return .zero(currency) }
            return carried.adding(amount.minorUnits).subtracting(spent[number] ?? 0)
        }
    }
}

extension ExpenseSetup {
    /// The budget of all spending.
    package var wholeBudget: Budget {
        get { Budget(latest: budget, history: history ?? BudgetHistory()) }
        set { (budget, history) = newValue.stored }
    }
}

extension ExpenseSetup.Category {
    package var wholeBudget: Budget {
        get { Budget(latest: budget, history: history ?? BudgetHistory()) }
        set { (budget, history) = newValue.stored }
    }
}

extension Budget {
    fileprivate var stored: (Money?, BudgetHistory?) { (latest, history == BudgetHistory() ? nil : history) }
}
