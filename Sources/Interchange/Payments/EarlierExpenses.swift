import Expenses
import Foundation
import Household
import KeepsakeStore

/// The stored expenses near a file's days, for what the ledger cannot say of its payments.
struct EarlierExpenses {
    /// Those that do not say where they came from, and that the first release has imported.
    private(set) var importedIDs: Set<UUID> = []
    private let byAccount: [String?: [Expense]]

    init(near groups: [AccountPayments], ledger: PaymentLedger, request: ImportRequest) throws {
        let days = groups.filter(\.list.isFromBank).map(\.days)
        guard let first = days.map(\.lowerBound).min(), let last = days.map(\.upperBound).max() else {
            byAccount = [:]
            return
        }
        // A typed expense is matched from a little further off than a twin.
        let near = try request.expenses.expenses(near: first.adding(days: -5)...last.adding(days: 5))
        byAccount = Dictionary(grouping: near, by: \.account)
        guard near.contains(where: { $0.isImported == nil }) else { return }
        importedIDs = try Set(request.store.query(Ledger.lines).all().map(\.record)).union(ledger.expenseIDs)
    }

    /// Whether an account has most of these payments, though no import has noted them so.
    func overlap(_ payments: AccountPayments, account: Account) -> Bool {
        guard let stored = byAccount[account.name] else { return false }
        return TwinFinder(rows: payments.expenses(at: payments.offsets), stored: stored, days: payments.days).isOverlap
    }

    /// The stored expenses that new payments are, and those that they may be, by the payments' offsets.
    ///
    /// - Parameter accounts: The names that the payments' account has in the store.
    func twins(
        of offsets: [Int], among payments: AccountPayments, in accounts: [String], ledger: PaymentLedger
    ) -> (sure: [Int: UUID], likely: [Int: UUID]) {
        let inAccount = accounts.flatMap { byAccount[$0] ?? [] }
        let stored = (inAccount + byAccount[nil, default: []]).filter { expense in
            (expense.isImported ?? importedIDs.contains(expense.id)) && !ledger.isClaimed(expense.id)
        }
        guard !stored.isEmpty, !offsets.isEmpty else { return ([:], [:]) }
        let rows = payments.expenses(at: offsets)
        let alikeIDs = ledger.expenseIDs(ofLayout: payments.list.layout)
        let ofOtherFormats = TwinFinder(
            rows: rows, stored: stored.filter { !alikeIDs.contains($0.id) }, days: payments.days)
        // In one format a bank changes the text of a pending payment, while a daily fare keeps its own.
        let changed = TwinFinder(rows: rows, stored: stored.filter { alikeIDs.contains($0.id) }, days: payments.days)
            .twins.filter { rows[$0.place].name != $0.stored.bankText }
        let byOffset = { (twins: [TwinFinder.Twin]) in
            Dictionary(twins.map { (offsets[$0.place], $0.stored.id) }) { first, _ in first }
        }
        guard ofOtherFormats.isOverlap else {
            return ([:], byOffset(ofOtherFormats.twins.filter { $0.stored.account != nil } + changed))
        }
        return (byOffset(ofOtherFormats.twins), byOffset(changed))
    }
}
