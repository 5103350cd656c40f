import Expenses
import Foundation
import Household
import KeepsakeStore

/// What is to become of the payments from one source, by their offsets in their list.
struct PaymentSorting {
    private(set) var new: [Int] = []
    private(set) var repeats: [Int] = []
    /// Repeats that bring what the ledger lacks: their own id, the bank's, or their account.
    private(set) var unnoted: [(offset: Int, id: UUID)] = []
    /// Those that the bank has corrected or withdrawn since.
    private(set) var outdated: [Int] = []
    /// The corrections that change an earlier expense, and the deletions of what was never imported.
    private(set) var corrections: [(offset: Int, expense: UUID?)] = []

    /// How many of the repeats the ledger did not know.
    private(set) var twinCount = 0

    /// - Parameter stored: The offsets of the payments whose own ids the store has.
    init(
        _ offsets: [Int], of list: PaymentList, from source: LedgerPage.Source, stored: Set<Int>,
        ledger: inout PaymentLedger
    ) {
        let entries = ledger.entries(of: source)
        let noted = Set(stored.isEmpty ? [] : entries.map(\.expense))
        let book = CorrectionBook(entries: entries, payments: offsets.lazy.map { list.payments[$0] })
        var open: [Int] = []
        var known: [Int: UUID] = [:]
        for offset in offsets {
            let payment = list.payments[offset]
            if book.isOutdated(payment.marks, of: payment.expense.date.number) {
                outdated.append(offset)
            } else if payment.correction != nil {
                sort(correction: payment, at: offset, by: book)
            } else if let expense = payment.notedExpense {
                known[offset] = expense
                ledger.claim(expense)
            } else if stored.contains(offset) {
                repeats.append(offset)
                if !noted.contains(payment.expense.id) { unnoted.append((offset, payment.expense.id)) }
            } else {
                open.append(offset)
            }
        }
        // What the bank has withdrawn may come again as a new payment.
        for entry in entries where entry.isWithdrawal || book.isOutdated(entry.marks, of: entry.day) {
            ledger.passOver(entry)
        }
        known.merge(ledger.repeats(among: open, of: list, from: source)) { first, _ in first }
        let referenced = Set(entries.lazy.filter { $0.marks.reference != 0 }.map(\.expense))
        let inAccount = known.isEmpty ? nil : source.accountID.map(ledger.expenseIDs(ofAccount:))
        for (offset, expense) in known.sorted(by: { $0.key < $1.key }) {
            let bringsReference = list.payments[offset].marks.reference != 0 && !referenced.contains(expense)
            if bringsReference || inAccount?.contains(expense) == false { unnoted.append((offset, expense)) }
        }
        repeats = (repeats + known.keys).sorted()
        new = (new + open.filter { known[$0] == nil }).sorted()
    }

    /// - Parameter twins: The stored expenses that some new payments are, by their offsets.
    mutating func takeAsRepeats(_ twins: [Int: UUID], ledger: inout PaymentLedger) {
        guard !twins.isEmpty else { return }
        twinCount = twins.count
        new.removeAll { twins[$0] != nil }
        repeats = (repeats + twins.keys).sorted()
        unnoted += twins.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
        for id in twins.values { ledger.claim(id) }
    }

    private mutating func sort(correction payment: Payment, at offset: Int, by book: CorrectionBook) {
        let expense = book.expense(correctedBy: payment)
        if book.isApplied(payment) || payment.notedExpense != nil {
            repeats.append(offset)
        } else if expense == nil, payment.correction == .replaces {
            new.append(offset)
        } else {
            corrections.append((offset, expense))
        }
    }
}
