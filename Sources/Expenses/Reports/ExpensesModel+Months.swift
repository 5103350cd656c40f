import Household
import KeepsakeStore

extension ExpensesModel {
    /// So many payees are in a report.
    static let topPayeeCount = 10

    /// A report for each currency of the month, the home currency first. There is always at least one.
    ///
    /// - Complexity: O(the month's expenses).
    public func reports(for month: Month) throws -> [MonthReport] {
        let setup = try setup()
        let budgets = [setup.wholeBudget] + setup.categories.map(\.wholeBudget)
        let firstMonth = (budgets.compactMap(\.history.rollsOverSince) + [month.number - 11]).min() ?? 0
        let figures = MonthFigures(
            month: month, setup: setup, roster: try store.roster(), expenses: try newestFirst(in: month).all(),
            sums: try Sums.of(months: max(firstMonth, 0)...month.number, in: store).filter { !$0.isIncome })
        let home = try currency()
        let used = figures.expenses.map(\.counted.currency) + budgets.compactMap { $0.amount(in: month)?.currency }
        return Self.currencies(used, home: home).map { figures.report(in: $0, isHome: $0 == home) }
    }

    /// Those that are used, with the home currency first. It also stands in for none.
    static func currencies(_ used: [Currency], home: Currency) -> [Currency] {
        let others = Set(used).subtracting([home]).sorted()
        return used.isEmpty || used.contains(home) ? [home] + others : others
    }
}

/// All that one month's reports are made from.
private struct MonthFigures {
    let month: Month
    let setup: ExpenseSetup
    let roster: Roster
    let expenses: [Expense]
    /// The spending of this month and of those before it.
    let sums: [Sums.OfMonth]

    func report(in currency: Currency, isHome: Bool) -> MonthReport {
        let spending = expenses.filter(\.isSpending)
        let own = spending.filter { $0.counted.currency == currency }
        let sums = sums.filter { $0.amount.currency == currency }
        let byMonth = Self.byMonth(sums)
        let share = { (name: String, rows: [Expense]) in
            MonthReport.Share(name: name, spent: rows.map(\.counted).total(in: currency))
        }
        let payees = own.grouped(by: \.payeeKey).map { _, rows in share(rows[0].payeeName, rows) }
        let total = budgeted(nil, by: setup.wholeBudget, spent: byMonth, in: currency)
        let payers = roster.shares(of: total.spent) { person in own.filter { $0.payerID == person.id }.map(\.counted) }
        return MonthReport(
            month: month, total: total,
            income: expenses.filter { $0.kind == .income }.map(\.counted).total(in: currency).negated,
            categories: categories(of: sums, in: currency), types: own.grouped(by: \.type).map(share).largestFirst,
            trend: (-11...0).map { Money(minorUnits: byMonth[month.number + $0] ?? 0, currency: currency) },
            payees: Array(payees.largestFirst.prefix(ExpensesModel.topPayeeCount)), payers: payers,
            leftOut: isHome ? spending.map(\.counted).totals.filter { $0.currency != currency } : [])
    }

    private func categories(of sums: [Sums.OfMonth], in currency: Currency) -> [MonthReport.Share] {
        let byCategory = Dictionary(grouping: sums, by: \.category)
        let budgets = Dictionary(setup.categories.map { ($0.name, $0.wholeBudget) }) { first, _ in first }
        let used = sums.filter { $0.month == month.number }.map(\.category)
        let planned = setup.categories.filter { $0.wholeBudget.amount(in: month)?.currency == currency }.map(\.name)
        let shares = (used + planned).distinct(by: \.self).map { name in
            budgeted(name, by: name.flatMap { budgets[$0] }, spent: Self.byMonth(byCategory[name] ?? []), in: currency)
        }
        return shares.largestFirst
    }

    private func budgeted(
        _ name: String?, by budget: Budget?, spent: [Int: Int64], in currency: Currency
    ) -> MonthReport.Share {
        var share = MonthReport.Share(
            name: name, spent: Money(minorUnits: spent[month.number] ?? 0, currency: currency))
        guard let budget, let amount = budget.amount(in: month), amount.currency == currency else { return share }
        share.carried = budget.carried(into: month, spent: spent, in: currency)
        share.budget = amount.adding(share.carried?.minorUnits ?? 0)
        return share
    }

    private static func byMonth(_ sums: [Sums.OfMonth]) -> [Int: Int64] {
        Dictionary(sums.map { ($0.month, $0.amount.minorUnits) }, uniquingKeysWith: &+)
    }
}
