import Expenses
import Foundation
import Household
import KeepsakeStore

/// Two computers may import one account's statement under two names.
extension ImportRepair {
    private struct Row: Hashable {
        let day: Int
        let mark: UInt64
    }

    /// Two accounts may well share a fee or a standing order, but not rows of so many amounts.
    private static let amountsToProve = 8
    private static let rowsToWarn = 3

    /// Joins the accounts that have most rows of their shared days in common, or warns of them.
    func joinAccounts(on ownPages: [LedgerPage], and theirPages: [LedgerPage]) throws -> [Message] {
        let accounts = try store.query(AccountStorage.accounts).all().presentIDs
        let own = rows(on: ownPages, accounts: accounts)
        let theirs = rows(on: theirPages, accounts: accounts)
        var notes: [Message] = []
        for (first, firstRows) in own.sorted(by: { $0.key < $1.key }) {
            for (second, secondRows) in theirs.sorted(by: { $0.key < $1.key }) where first != second {
                let shared = firstRows.filter { row, expense in secondRows[row].map { $0 != expense } == true }
                guard shared.count >= Self.rowsToWarn, let days = shared.keys.map(\.day).extent else { continue }
                let counts = [firstRows, secondRows].map { rows in rows.keys.count { days.contains($0.day) } }
                guard counts.allSatisfy({ shared.count * 2 > $0 }) else { continue }
                if let note = try join(first, second, sharing: Array(shared.values)) { notes.append(note) }
            }
        }
        return notes
    }

    private func join(_ first: UUID, _ second: UUID, sharing expenses: [UUID]) throws -> Message? {
        let both = [first, second].sorted().compactMap { store.readable($0, in: AccountStorage.accounts) }
        guard both.count == 2 else { return nil }
        let (kept, other) = both[0].traits.isUnnamed ? (both[1], both[0]) : (both[0], both[1])
        let names: Message = "\(kept.name.quoted) and \(other.name.quoted)"
        let amounts = Set(expenses.compactMap { store.readable($0, in: ExpenseStorage.expenses)?.amount })
        let numbers = both.map(\.traits.numbers)
        guard amounts.count >= Self.amountsToProve, numbers.contains([]) || numbers[0] == numbers[1] else {
            return "The accounts \(names) have \(expenses.count.counting("row")) in common, which may so count twice."
        }
        try AccountStorage.join(other, to: kept, in: transaction, of: store)
        return "Joined the accounts \(names), into which one statement was imported. It is now \(kept.name.quoted)."
    }

    /// By their accounts, each with its expense.
    private func rows(on pages: [LedgerPage], accounts: [UUID: UUID]) -> [UUID: [Row: UUID]] {
        var rows: [UUID: [Row: UUID]] = [:]
        for page in pages {
            guard let account = page.source.accountID.flatMap({ accounts[$0] }) else { continue }
            for entry in page.entries() {
                rows[account, default: [:]][Row(day: entry.day, mark: entry.marks.row)] = entry.expense
            }
        }
        return rows
    }
}
