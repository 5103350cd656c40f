import Foundation
import Household

/// A bill, held against the payments that were really made.
public struct BillStatus: Hashable, Identifiable, Sendable {
    /// A steady price that has become another.
    public struct PriceChange: Hashable, Sendable {
        /// The price before.
        public let old: Money
        /// The first payment of the new price.
        public let payment: Expense
    }

    /// The bill.
    public let bill: Bill
    /// The first day on which it is due and not paid. It may lie a few days back.
    public let next: Day
    /// What it will cost, as far as is known.
    public let expected: Money
    /// Its latest payment.
    public let lastPayment: Expense?
    /// The latest change of its price, within the last thirteen payments.
    public let priceChange: PriceChange?

    /// The bill's id.
    public var id: Bill.ID { bill.id }
}

extension BillStatus {
    /// So many earlier days are looked at.
    static let lookBack = 13

    /// - Parameter expenses: Those of its payee.
    init(of bill: Bill, among expenses: [Expense], today: Day) {
        let leeway = bill.interval.leeway
        let near = expenses.filter { $0.kind == .spending && bill.mayCost($0.counted) }
        let current = bill.number(near: today)
        var payments: [Int: Expense] = [:]
        for number in current - Self.lookBack...current + 1 {
            let day = bill.day(number).number
            let distance = { (expense: Expense) in abs(expense.counted.minorUnits - bill.amount.minorUnits) }
            payments[number] = near.filter { abs($0.date.number - day) <= leeway }.min { distance($0) < distance($1) }
        }
        let open = (max(current - 1, 0)...).first {
            payments[$0] == nil && bill.day($0).number >= today.number - leeway
        }
        let paid = payments.sorted { $0.key < $1.key }
        self.bill = bill
        next = bill.day(open ?? 0)
        lastPayment = paid.last?.value
        expected = paid.last { $0.key >= 0 }?.value.counted ?? bill.amount
        priceChange = Self.priceChange(of: bill, paid: paid)
    }

    /// A bill whose amount is another each time has no price to change.
    private static func priceChange(of bill: Bill, paid: [(key: Int, value: Expense)]) -> PriceChange? {
        var changes: [PriceChange] = []
        let start = paid.firstIndex { $0.key >= 0 }
        for (offset, (_, payment)) in paid.enumerated() {
            let before = offset > 0 ? paid[offset - 1].value.counted : nil
            let isUnexpected = offset == start && payment.counted != bill.amount
            guard let old = isUnexpected ? bill.amount : before, old != payment.counted else { continue }
            changes.append(PriceChange(old: old, payment: payment))
        }
        return changes.count <= max(1, paid.count / 3) ? changes.last : nil
    }

    /// Whether its latest payment is the first of a new price.
    package var isPriceNew: Bool { priceChange != nil && priceChange?.payment == lastPayment }

    package func due(in context: DeviceContext) -> Message {
        let day = next.label(in: context)
        return next < context.today ? "\(day), no payment yet" : Message(verbatim: day)
    }

    /// "Last paid 7 Dec 2026".
    package func history(in context: DeviceContext) -> Message {
        lastPayment.map { "Last paid \($0.date.withYear(in: context))" } ?? "No payment found yet"
    }

    package func priceNews(in context: DeviceContext) -> Message? {
        guard let change = priceChange else { return nil }
        let old = change.old.formatted(in: context.locale)
        let day = change.payment.date.withYear(in: context)
        let hasRisen = change.payment.counted.minorUnits > change.old.minorUnits
        return hasRisen ? "Up from \(old) since \(day)" : "Down from \(old) since \(day)"
    }
}

extension Bill {
    /// The number of the due day that is nearest to a day, give or take one.
    func number(near day: Day) -> Int {
        let isByMonth = interval.days >= 30
        return isByMonth
            ? (day.monthNumber - due.monthNumber) / (interval.days / 30) : (day.number - due.number) / interval.days
    }

    /// A payee may have several bills, and sell other things too.
    func mayCost(_ paid: Money) -> Bool {
        guard paid.currency == amount.currency, paid.minorUnits > 0, amount.minorUnits > 0 else { return false }
        return paid.minorUnits / 3 <= amount.minorUnits && amount.minorUnits / 3 <= paid.minorUnits
    }
}
