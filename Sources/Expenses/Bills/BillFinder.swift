import Foundation
import Household

/// Finds the payments that come at a steady interval, and have not stopped.
struct BillFinder {
    /// It looks so many days back.
    static let reach = 400
    /// The latest statement may end so long ago.
    private static let lag = 35

    let today: Day

    /// - Parameter expenses: The oldest first.
    func bills(in expenses: [Expense]) -> [Bill] {
        let spending = expenses.filter { $0.kind == .spending && $0.amount.minorUnits > 0 }
        return spending.grouped { [$0.payeeKey, $0.counted.currency.rawValue] }.flatMap { _, payments in
            if let bill = bill(of: payments) { return [bill] }
            // One payee may take two subscriptions, but a shop has many prices.
            let prices = payments.grouped(by: \.counted).map(\.elements)
            return prices.count * 3 <= payments.count ? prices.compactMap(bill(of:)) : []
        }
    }

    func isRunning(_ interval: Bill.Interval, lastPaid: Day) -> Bool {
        today.number - lastPaid.number <= interval.days + Self.lag
    }

    private func bill(of payments: [Expense]) -> Bill? {
        guard let last = payments.last else { return nil }
        let steps = Array(zip(payments, payments.dropFirst()).reversed())
        for interval in Bill.Interval.allCases where isRunning(interval, lastPaid: last.date) {
            let run = steps.prefix { abs($1.date.number - $0.date.number - interval.days) <= min(interval.leeway, 4) }
            let isSteady = run.count { $0.counted == $1.counted } * 2 >= run.count
            // A weekly shop is no bill, but electricity is one though its amount varies.
            guard run.count >= Self.stepsNeeded(isSteady: isSteady, isFrequent: interval.days < 30) else { continue }
            let name = String(last.payeeName.unicodeScalars.prefix(ExpenseSetup.nameLimit))
            return Bill(
                name: name, amount: last.counted, interval: interval, due: last.date, payee: last.payeeName,
                isFound: true)
        }
        return nil
    }

    private static func stepsNeeded(isSteady: Bool, isFrequent: Bool) -> Int {
        switch (isSteady, isFrequent) {
        case (true, false): 2
        case (true, true), (false, false): 5
        case (false, true): .max
        }
    }
}
