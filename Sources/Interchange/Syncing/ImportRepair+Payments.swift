import Expenses
import Foundation
import Household
import KeepsakeStore

extension ImportRepair {
    /// Which payment of a bank an entry of the ledger is.
    private struct Line: Hashable {
        let payment: LedgerPage.Payment
        let occurrence: Int
    }

    /// Returns how many expenses have gone.
    func joinPayments(arriving: Set<UUID>) throws -> Int {
        let pages = try store.query(LedgerPage.list).all()
        var twins = Twins(in: transaction, of: store)
        var firsts: [Line: UUID] = [:]
        for side in [pages.filter { !arriving.contains($0.id) }, pages.filter { arriving.contains($0.id) }] {
            for (line, expense) in try lines(of: side) {
                let first = firsts[line, default: expense]
                firsts[line] = try store.contains(first, in: ExpenseStorage.expenses) ? first : expense
                if first != expense { try twins.join(first, expense) }
            }
        }
        try twins.relink()
        for page in pages where page.entries().contains(where: { twins.keepers[$0.expense] != nil }) {
            try transaction.update(page.id, in: LedgerPage.list) { $0.replaceExpenses(twins.keepers) }
        }
        return twins.keepers.count
    }

    /// A page of an earlier release does not say which of several equal payments it has, so they are counted.
    private func lines(of pages: [LedgerPage]) throws -> [(Line, expense: UUID)] {
        let accounts = try store.query(AccountStorage.accounts).all().presentIDs
        var counter = LedgerPage.Occurrences()
        return pages.flatMap { page in
            page.entries().filter { !$0.isWithdrawal }.map { entry in
                let payment = LedgerPage.Payment(entry, from: page.source, accounts: accounts)
                let counted = counter.number(of: entry.expense, as: payment)
                return (Line(payment: payment, occurrence: page.occurrence(of: entry) ?? counted), entry.expense)
            }
        }
    }
}
