import Expenses
import Foundation

/// Two coffees on one day are two payments, and one coffee that two computers have imported is one. To tell these apart,
/// a page notes which of the equal payments each of its entries is.
extension LedgerPage {
    /// What equal payments have in common.
    struct Payment: Hashable {
        private let account: UUID?
        /// Empty if there is an account.
        private let sourceName: String
        private let row: UInt64
        private let day: Int

        /// - Parameter accounts: The account that stands for each id now.
        init(_ entry: Entry, from source: Source, accounts: [UUID: UUID]) {
            account = source.accountID.flatMap { accounts[$0] }
            sourceName = account == nil ? source.name : ""
            row = entry.marks.row
            day = entry.day
        }
    }

    /// Numbers equal payments from 1, as they come.
    struct Occurrences {
        private var firsts: [Payment: UUID] = [:]
        /// Few payments have any.
        private var later: [Payment: [UUID]] = [:]

        mutating func number(of expense: UUID, as payment: Payment) -> Int {
            let first = firsts[payment, default: expense]
            firsts[payment] = first
            guard first != expense else { return 1 }
            if let offset = later[payment]?.firstIndex(of: expense) { return offset + 2 }
            later[payment, default: []].append(expense)
            return later[payment, default: []].count + 1
        }

        /// Those that are not 1, by their expenses.
        mutating func numbers(on page: LedgerPage, accounts: [UUID: UUID]) -> [String: Int] {
            var numbers: [String: Int] = [:]
            for entry in page.entries() {
                let number = number(of: entry.expense, as: Payment(entry, from: page.source, accounts: accounts))
                if number > 1 { numbers[entry.expense.uuidString] = number }
            }
            return numbers
        }
    }

    /// Nil if the page does not say.
    func occurrence(of entry: Entry) -> Int? {
        occurrences.map { $0.isEmpty ? 1 : $0[entry.expense.uuidString, default: 1] }
    }
}

extension [Account] {
    /// The account that stands for each id, also for those of accounts that were joined with it.
    var presentIDs: [UUID: UUID] {
        let ids = flatMap { account in ([account.id] + account.traits.formerIDs).map { ($0, account.id) } }
        return Dictionary(ids) { first, _ in first }
    }
}
