import Expenses
import Foundation
import Household
import KeepsakeStore

/// It decides as an import would have, had one computer had both files.
extension ImportRepair {
    /// Which payment of a bank an entry of the ledger is.
    private struct Line: Hashable {
        let likeness: LedgerPage.Likeness
        let occurrence: Int
    }

    /// The pages that this computer had, or those that have just come.
    private struct Side {
        let pages: [LedgerPage]
        let accounts: [UUID: UUID]

        /// A page of a store that did not sync does not say which of several equal payments it has, so they are counted.
        func lines(by mark: LedgerPage.Mark) -> [(Line, expense: UUID)] {
            var counter = LedgerPage.Occurrences()
            return pages.flatMap { page in
                page.entries().filter { !$0.isWithdrawal }.map { entry in
                    let likeness = LedgerPage.Likeness(of: entry, by: mark, from: page.source, accounts: accounts)
                    let counted = counter.number(of: entry.expense, as: likeness)
                    let occurrence = page.occurrence(of: entry, by: mark) ?? counted
                    return (Line(likeness: likeness, occurrence: occurrence), entry.expense)
                }
            }
        }

        func days(without paired: Set<UUID>) -> [LedgerPage.AccountDay: [(expense: UUID, layout: String?)]] {
            var days: [LedgerPage.AccountDay: [(expense: UUID, layout: String?)]] = [:]
            for page in pages {
                for entry in page.entries() where !paired.contains(entry.expense) {
                    let day = LedgerPage.AccountDay(of: entry, from: page.source, accounts: accounts)
                    days[day, default: []].append((entry.expense, page.source.layout))
                }
            }
            return days
        }
    }

    /// Returns how many expenses have gone.
    func joinPayments(on ownPages: [LedgerPage], and theirPages: [LedgerPage]) throws -> Int {
        let accounts = try store.query(AccountStorage.accounts).all().presentIDs
        let own = Side(pages: ownPages, accounts: accounts)
        let theirs = Side(pages: theirPages, accounts: accounts)
        var twins = Twins(in: transaction, of: store)
        var paired: Set<UUID> = []
        for mark in LedgerPage.Mark.allCases {
            let lines = (own.lines(by: mark) + theirs.lines(by: mark)).filter { !paired.contains($0.expense) }
            try paired.formUnion(join(lines, through: &twins))
        }
        if !own.pages.isEmpty {
            try offerLookalikes(own.days(without: paired), theirs.days(without: paired), through: twins)
        }
        try twins.relink()
        for page in ownPages + theirPages where page.entries().contains(where: { twins.keepers[$0.expense] != nil }) {
            try transaction.update(page.id, in: LedgerPage.list) { $0.replaceExpenses(twins.keepers) }
        }
        return twins.keepers.count
    }

    /// Returns the expenses whose line is there twice.
    private func join(_ lines: [(Line, expense: UUID)], through twins: inout Twins) throws -> [UUID] {
        var firsts: [Line: UUID] = [:]
        var paired: [UUID] = []
        for (line, expense) in lines {
            guard let first = firsts[line] else {
                firsts[line] = expense
                continue
            }
            paired += [first, expense]
            try twins.join(first, expense)
            if try !store.contains(first, in: ExpenseStorage.expenses) { firsts[line] = expense }
        }
        return paired
    }

    /// A bank's other format names a payment otherwise. Its day and amount prove nothing, so Review asks.
    private func offerLookalikes(
        _ own: [LedgerPage.AccountDay: [(expense: UUID, layout: String?)]],
        _ theirs: [LedgerPage.AccountDay: [(expense: UUID, layout: String?)]], through twins: Twins
    ) throws {
        for (day, arrived) in theirs {
            var candidates = own[day, default: []]
            for (expense, layout) in arrived {
                let offset = try candidates.firstIndex {
                    try $0.layout != layout && twins.offerIfAlike($0.expense, expense)
                }
                if let offset { candidates.remove(at: offset) }
            }
        }
    }
}
