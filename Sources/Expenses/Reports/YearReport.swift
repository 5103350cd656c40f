import Foundation
import Household
import KeepsakeStore

/// One year's spending and income in one currency.
public struct YearReport: Hashable, Sendable {
    /// An amount for each month of the year.
    public struct Series: Hashable, Sendable {
        /// The category. Nil for expenses without one, and for the whole.
        public let name: String?
        /// Twelve, from January.
        public let months: [Money]
        /// Their sum.
        public let total: Money
    }

    /// The year.
    public let year: Int
    /// Spending less refunds.
    public let spent: Series
    /// Income.
    public let income: Series
    /// The categories with spending, the largest first.
    public let categories: [Series]
    /// The payees that were paid most.
    public let payees: [MonthReport.Share]
    /// What each person paid, and then what names nobody. Empty unless some spending names a person.
    public let payers: [MonthReport.Share]
    /// In the home currency's report, the spending in others for which no charged amount is known.
    public let leftOut: [Money]

    /// The currency of every amount here.
    public var currency: Currency { spent.total.currency }

    /// Income less spending.
    public var saved: Money { income.total.subtracting(spent.total.minorUnits) }

    package func omission(in locale: Locale) -> Message? { leftOut.omission(from: currency, in: locale) }

    package var months: [Month] { Month.all(in: year) }
}

extension Month {
    package static func all(in year: Int) -> [Month] { (0..<12).map { Month(number: year * 12 + $0) } }

    package static func year(typed text: String) throws -> Int {
        try text.asNumber(in: 1...9999, of: "A year").found("year")
    }
}

extension ExpensesModel {
    /// A report for each currency of the year, the home currency first. There is always at least one.
    ///
    /// - Complexity: O(the year's categories and payees), however many expenses there are.
    public func reports(forYear year: Int) throws -> [YearReport] {
        let year = year.clamped(to: 1...9999)
        let sums = try Sums.of(months: year * 12...year * 12 + 11, in: store)
        let payees = try Sums.ofPayees(years: year...year, in: store)
        let roster = try store.roster()
        let paid = roster.all.isEmpty ? [] : try Sums.ofPayers(year: year, in: store)
        let home = try currency()
        let abroad = sums.filter { !$0.isIncome && $0.amount.currency != home }.map(\.amount).totals
        return try Self.currencies(sums.map(\.amount.currency), home: home).map { currency in
            func series(_ name: String?, _ amounts: [Sums.OfMonth]) -> YearReport.Series {
                var months = [Money](repeating: .zero(currency), count: 12)
                for sum in amounts {
                    let amount = sum.isIncome ? sum.amount.negated : sum.amount
                    months[sum.month % 12] = months[sum.month % 12].adding(amount.minorUnits)
                }
                return YearReport.Series(name: name, months: months, total: months.total(in: currency))
            }
            let own = sums.filter { $0.amount.currency == currency }
            let spending = own.filter { !$0.isIncome }
            let categories = spending.grouped(by: \.category).map(series)
            let spent = series(nil, spending)
            let payers = roster.shares(of: spent.total) { person in
                paid.filter { $0.payerID == person.id }.map(\.amount)
            }
            return YearReport(
                year: year, spent: spent, income: series(nil, own.filter(\.isIncome)),
                categories: categories.sorted { $0.total.minorUnits > $1.total.minorUnits },
                payees: try top(payees.filter { $0.amount.currency == currency }), payers: payers,
                leftOut: currency == home ? abroad : [])
        }
    }

    /// The balances of the accounts in a report's currency, at the end of each of its months that has begun.
    package func balances(beside report: YearReport) throws -> [(account: Account, months: [Money?])] {
        let months = report.months.filter { $0.firstDay <= context.today }
        let all = try accounts().filter { $0.currency == report.currency }.map {
            ($0, try balances(of: $0, in: months))
        }
        return all.filter { _, amounts in amounts.contains { $0 != nil } }
    }

    private func top(_ payees: [Sums.OfPayee]) throws -> [MonthReport.Share] {
        try payees.sorted { $0.amount.minorUnits > $1.amount.minorUnits }.prefix(Self.topPayeeCount).map { payee in
            MonthReport.Share(name: try expenses(of: payee).reversed().first()?.payeeName, spent: payee.amount)
        }
    }

    func expenses(of payee: Sums.OfPayee) -> RecordQuery<Expense> {
        store.query(ExpenseStorage.expenses, where: Sums.byPayee, is: payee.group)
    }
}
