import Foundation
import Household
import KeepsakeStore

/// The indexes that keep sums ready, so that a report or a balance costs the same however many expenses there are.
///
/// A group's name has three parts, of which the first chooses a range of groups.
enum Sums {
    /// A month's spending on one category, or its income.
    struct OfMonth {
        let month: Int
        let isIncome: Bool
        let category: String?
        let amount: Money
    }

    /// A year's spending at one payee.
    struct OfPayee {
        let group: String
        let key: String
        let amount: Money
    }

    /// What left one account in a month.
    struct OfAccount {
        let group: String
        let account: String
        let month: Int
        let count: Int
        let amount: Money
    }

    static let byMonth = ListIndex<Expense, String, NoKey, Int64>("spending", version: 2) { expense in
        let month = digits(expense.date.monthNumber)
        let entry = { (subject: String, amount: Money) in
            IndexEntry(group: group(month, amount.currency, subject), amount: amount.minorUnits)
        }
        switch expense.kind {
        case .transfer: return []
        case .income: return [entry(income, expense.counted)]
        case .spending, .refund: return expense.countedParts.map { entry("-" + ($0.category ?? ""), $0.amount) }
        }
    }

    static let byPayee = ListIndex<Expense, String, NoKey, Int64>("payee") { expense in
        guard expense.isSpending else { return [] }
        return [IndexEntry(group: payeeGroup(of: expense, year: expense.date.year), amount: expense.counted.minorUnits)]
    }

    static let byPayer = ListIndex<Expense, String, NoKey, Int64>("payer") { expense in
        guard expense.isSpending, let payer = expense.payerID else { return [] }
        let name = group(digits(expense.date.year), expense.counted.currency, payer.uuidString)
        return [IndexEntry(group: name, amount: expense.counted.minorUnits)]
    }

    /// An expense from abroad stands in both of its currencies, since either may be the account's.
    static let byAccount = ListIndex<Expense, String, Int, Int64>("account") { expense in
        guard let account = expense.account else { return [] }
        return [expense.amount, expense.charged].compactMap(\.self).map { amount in
            let name = group(account, amount.currency, digits(expense.date.monthNumber))
            return IndexEntry(group: name, key: expense.date.day, amount: amount.minorUnits)
        }
    }

    private static let income = "+"
    /// No name has it, since names are kept without control characters.
    private static let separator = "\u{1F}"

    static func of(months: ClosedRange<Int>, in store: ScopedStore) throws -> [OfMonth] {
        let totals = try store.totals(
            ExpenseStorage.expenses, by: byMonth, from: digits(months.lowerBound), through: digits(months.upperBound))
        return totals.compactMap { total in
            guard let (month, amount, subject) = parts(of: total) else { return nil }
            let category = subject.utf8.count > 1 ? String(Substring(subject.utf8.dropFirst())) : nil
            return OfMonth(month: number(month), isIncome: subject == income, category: category, amount: amount)
        }
    }

    static func ofPayees(years: ClosedRange<Int>, in store: ScopedStore) throws -> [OfPayee] {
        let totals = try store.totals(
            ExpenseStorage.expenses, by: byPayee, from: digits(years.lowerBound), through: digits(years.upperBound))
        return totals.compactMap { total in
            parts(of: total).map { _, amount, key in OfPayee(group: total.group, key: key, amount: amount) }
        }
    }

    /// A year's spending, by who paid it. What names nobody is not among it.
    static func ofPayers(year: Int, in store: ScopedStore) throws -> [(payerID: Person.ID?, amount: Money)] {
        let totals = try store.totals(ExpenseStorage.expenses, by: byPayer, from: digits(year), through: digits(year))
        return totals.compactMap(parts).map { _, amount, id in (UUID(uuidString: id), amount) }
    }

    /// - Parameter name: Nil for all accounts.
    static func of(account name: String?, in store: Store) throws -> [OfAccount] {
        let start = name.map { $0 + separator } ?? ""
        return try store.totals(ExpenseStorage.expenses, by: byAccount, from: start, through: start).compactMap {
            total in
            guard let (account, amount, month) = parts(of: total) else { return nil }
            return OfAccount(
                group: total.group, account: account, month: number(month), count: total.count, amount: amount)
        }
    }

    static func payeeGroup(of expense: Expense, year: Int) -> String {
        group(digits(year), expense.counted.currency, expense.payeeKey)
    }

    private static func group(_ first: String, _ currency: Currency, _ last: String) -> String {
        first + separator + currency.rawValue + separator + last
    }

    private static func parts(of total: GroupTotal<String, Int64>) -> (first: String, sum: Money, last: String)? {
        let parts = total.group.utf8.split(separator: 0x1F, maxSplits: 2, omittingEmptySubsequences: false)
        guard parts.count == 3 else { return nil }
        let texts = parts.map { String(Substring($0)) }
        return (texts[0], Money(minorUnits: total.sum, currency: Currency(rawValue: texts[1])), texts[2])
    }

    /// All have as many digits, so that they sort as numbers do.
    private static func digits(_ number: Int) -> String { String(200_000 + number) }

    private static func number(_ digits: String) -> Int { (Int(digits) ?? 0) &- 200_000 }
}
