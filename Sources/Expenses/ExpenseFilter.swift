import Household
import KeepsakeStore

/// Which expenses to show, and in what order. A field that is nil lets all through.
public struct ExpenseFilter: Hashable, Sendable {
    /// An order of expenses.
    public enum Order: String, CaseIterable, Sendable {
        /// The latest first.
        case date
        /// From A to Z.
        case name
        /// The largest first, currency by currency.
        case amount
    }

    /// Only this month.
    public var month: Month?
    /// Words that the name, note or category must have.
    public var text: String?
    /// Only this kind.
    public var kind: Expense.Kind?
    /// Only this type.
    public var type: String?
    /// Only this category. Empty for expenses that have none.
    public var category: String?
    /// Only this currency.
    public var currency: Currency?
    /// The order.
    public var order = Order.date

    /// A filter for one month, or for all time.
    public init(month: Month? = nil) { self.month = month }

    /// Reads the fields that a command or a URL gives, by name.
    package init(typed field: (String) -> String?) throws {
        func given(_ name: String) -> String? { field(name).flatMap { $0.isBlank ? nil : $0 } }
        month = try given("month").map(Month.init(typed:))
        kind = try given("kind").map { try Expense.Kind(typed: $0, as: "kind") }
        currency = try given("currency").map(Currency.init(typed:))
        order = try given("sort").map { try Order(typed: $0, as: "order") } ?? .date
        text = given("search")
        type = given("type")
        category = given("category").map { $0 == Self.noCategory ? "" : $0 }
    }

    /// What stands for "no category" in a command or a URL.
    package static let noCategory = "-"

    func matches(_ expense: Expense) -> Bool {
        if let month, month != Month(of: expense.date) { return false }
        if let kind, kind != expense.kind { return false }
        if let type, !type.isSameName(as: expense.type) { return false }
        if let category, !category.isSameName(as: expense.category ?? "") { return false }
        if let currency, currency != expense.amount.currency { return false }
        return true
    }
}

extension ExpenseFilter.Order: Labeled {
    package var label: Message {
        switch self {
        case .date: "Date"
        case .name: "Name"
        case .amount: "Amount"
        }
    }
}

extension ExpensesModel {
    /// Every expense that matches.
    ///
    /// - Complexity: O(the month's expenses), or O(those found) with text, and otherwise O(all).
    public func expenses(matching filter: ExpenseFilter) throws -> [Expense] {
        let found = try candidates(for: filter).filter(filter.matches)
        switch filter.order {
        case .date:
            return found
        case .name:
            let keyed = found.map { expense in (key: SearchText(fields: [expense.name]).folded, expense: expense) }
            return keyed.sorted { $0.key < $1.key }.map(\.expense)
        case .amount:
            return found.sorted { left, right in
                guard left.amount.currency == right.amount.currency else {
                    return left.amount.currency < right.amount.currency
                }
                return left.amount.minorUnits.magnitude > right.amount.minorUnits.magnitude
            }
        }
    }

    /// What an index can find of them, the latest first.
    private func candidates(for filter: ExpenseFilter) throws -> [Expense] {
        guard let text = filter.text else { return try newestFirst(in: filter.month).all() }
        return try store.search(text, in: ExpenseStorage.expenses, limit: .max).sorted { $0.date > $1.date }
    }

    /// A page of the expenses that match. One in the order of dates and without text costs the same in any store.
    package func page(
        matching filter: ExpenseFilter, after cursor: String?, limit: Int
    ) throws -> (items: [Expense], next: String?) {
        guard filter.text != nil || filter.order != .date else {
            let page = try newestFirst(in: filter.month).where(filter.matches).page(
                after: cursor.map(PageCursor.init(typed:)), limit: limit)
            return (page.records, page.next?.description)
        }
        guard let start = Int(cursor ?? "0"), start >= 0 else { throw StoreError.noPage }
        let rest = try expenses(matching: filter).dropFirst(start)
        return (Array(rest.prefix(limit)), rest.count > limit ? String(start + limit) : nil)
    }

    /// The month of the latest expense.
    public func latestMonth() throws -> Month? { try newestFirst(in: nil).first().map { Month(of: $0.date) } }

    func newestFirst(in month: Month?) -> RecordQuery<Expense> {
        store.query(
            ExpenseStorage.expenses, where: ExpenseStorage.byDate, is: true, from: month?.firstDay.number ?? .min,
            through: month?.lastDay.number ?? .max
        ).reversed()
    }
}

extension Sequence<Expense> {
    /// What these spent, less refunds, in each of their currencies.
    public var spending: [Money] {
        filter(\.isSpending).grouped(by: \.amount.currency).map { currency, expenses in expenses.total(in: currency) }
    }

    func total(in currency: Currency) -> Money {
        let amounts = lazy.map(\.amount).filter { $0.currency == currency }
        return Money(minorUnits: amounts.map(\.minorUnits).reduce(0, &+), currency: currency)
    }
}
