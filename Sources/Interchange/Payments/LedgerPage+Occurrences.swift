import Expenses
import Foundation

/// Two coffees on one day are two payments, and one coffee that two computers have imported is one. To tell these apart,
/// a page notes which of the equal payments each of its entries is.
extension LedgerPage {
    /// What payments can be equal by, the surer first.
    enum Mark: String, CaseIterable {
        case row, gist
    }

    /// One day of one account.
    struct AccountDay: Hashable {
        private let account: UUID?
        /// Empty if there is an account.
        private let sourceName: String
        private let day: Int

        /// - Parameter accounts: The account that stands for each id now.
        init(of entry: Entry, from source: Source, accounts: [UUID: UUID]) {
            account = source.accountID.flatMap { accounts[$0] }
            sourceName = account == nil ? source.name : ""
            day = entry.day
        }
    }

    /// What equal payments have in common.
    struct Likeness: Hashable {
        private let day: AccountDay
        private let mark: Mark
        private let digest: UInt64

        init(of entry: Entry, by mark: Mark, from source: Source, accounts: [UUID: UUID]) {
            day = AccountDay(of: entry, from: source, accounts: accounts)
            self.mark = mark
            digest = mark == .row ? entry.marks.row : entry.marks.gist
        }
    }

    /// Numbers equal payments from 1, as they come.
    struct Occurrences {
        private var firsts: [Likeness: UUID] = [:]
        /// Few payments have any.
        private var later: [Likeness: [UUID: Int]] = [:]

        mutating func number(of expense: UUID, as likeness: Likeness) -> Int {
            let first = firsts[likeness, default: expense]
            firsts[likeness] = first
            guard first != expense else { return 1 }
            if let known = later[likeness]?[expense] { return known }
            let number = (later[likeness]?.count ?? 0) + 2
            later[likeness, default: [:]][expense] = number
            return number
        }

        /// Returns the numbers that are not 1, as a page keeps them.
        @discardableResult
        mutating func add(_ entries: [Entry], from source: Source, accounts: [UUID: UUID]) -> [String: Int] {
            var numbers: [String: Int] = [:]
            for entry in entries {
                for mark in Mark.allCases {
                    let likeness = Likeness(of: entry, by: mark, from: source, accounts: accounts)
                    let number = number(of: entry.expense, as: likeness)
                    if number > 1 { numbers[LedgerPage.key(of: entry.expense, by: mark)] = number }
                }
            }
            return numbers
        }
    }

    static func key(of expense: UUID, by mark: Mark) -> String { "\(mark.rawValue) \(expense)" }

    /// Nil if the page does not say.
    func occurrence(of entry: Entry, by mark: Mark) -> Int? {
        guard let occurrences else { return nil }
        return occurrences.isEmpty ? 1 : occurrences[Self.key(of: entry.expense, by: mark), default: 1]
    }
}

extension [Account] {
    /// The account that stands for each id, also for those of accounts that were joined with it.
    var presentIDs: [UUID: UUID] {
        let ids = flatMap { account in ([account.id] + account.traits.formerIDs).map { ($0, account.id) } }
        return Dictionary(ids) { first, _ in first }
    }
}
