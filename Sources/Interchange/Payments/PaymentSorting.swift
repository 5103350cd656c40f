import Expenses
import Foundation
import Household
import KeepsakeStore

/// What is to become of the payments from one source, by their offsets in their list.
struct PaymentSorting {
    let source: LedgerPage.Source
    private(set) var new: [Int] = []
    private(set) var repeats: [Int] = []
    /// Known by their ids alone. They are noted, to be still known after their app has given them new ones.
    private(set) var unnoted: [Int] = []
    /// Those that the bank has corrected or withdrawn since.
    private(set) var outdated: [Int] = []
    /// The corrections that change an earlier expense, and the deletions of what was never imported.
    private(set) var corrections: [(offset: Int, expense: UUID?)] = []

    /// - Parameter stored: The offsets of the payments whose own ids the store has.
    init(
        _ offsets: [Int], of list: PaymentList, from source: LedgerPage.Source, stored: Set<Int>, isSetApart: Bool,
        ledger: inout PaymentLedger
    ) {
        self.source = source
        let entries = ledger.entries(of: source)
        let noted = Set(stored.isEmpty ? [] : entries.map(\.expense))
        let book = CorrectionBook(entries: entries, marks: offsets.map { list.payments[$0].marks })
        var open: [Int] = []
        for offset in offsets {
            let payment = list.payments[offset]
            if book.isOutdated(payment.marks) {
                outdated.append(offset)
            } else if payment.correction != nil {
                sort(correction: payment, at: offset, by: book)
            } else if payment.isInLineLedger {
                repeats.append(offset)
            } else if stored.contains(offset) {
                repeats.append(offset)
                if !noted.contains(payment.expense.id) { unnoted.append(offset) }
            } else {
                open.append(offset)
            }
        }
        let known = ledger.repeats(among: open, of: list, from: source, isSetApart: isSetApart)
        repeats = (repeats + known).sorted()
        new = (new + open.filter { !known.contains($0) }).sorted()
    }

    private mutating func sort(correction payment: Payment, at offset: Int, by book: CorrectionBook) {
        let expense = book.expense(correctedBy: payment.marks)
        if book.isApplied(payment.marks) || payment.isInLineLedger {
            repeats.append(offset)
        } else if expense == nil, payment.correction == .replaces {
            new.append(offset)
        } else {
            corrections.append((offset, expense))
        }
    }
}

/// Which of a bank's ids correct which, in the ledger and in the file at hand.
private struct CorrectionBook {
    private var corrected: Set<UInt64> = []
    private var applied: Set<UInt64> = []
    private var expenses: [UInt64: UUID] = [:]
    /// The id that each correction in the file corrects.
    private var earlierReferences: [UInt64: UInt64] = [:]

    init(entries: [LedgerPage.Entry], marks: [PaymentMarks]) {
        for entry in entries where entry.marks.reference != 0 && entry.expense != .unset {
            expenses[entry.marks.reference] = entry.expense
        }
        for entry in entries where entry.marks.corrects != 0 {
            applied.insert(entry.marks.row)
            corrected.insert(entry.marks.corrects)
        }
        for marks in marks where marks.corrects != 0 {
            corrected.insert(marks.corrects)
            earlierReferences[marks.reference] = marks.corrects
        }
    }

    /// A correction may keep the id that it corrects.
    func isOutdated(_ marks: PaymentMarks) -> Bool {
        marks.reference != marks.corrects && corrected.contains(marks.reference)
    }

    func isApplied(_ marks: PaymentMarks) -> Bool { applied.contains(marks.row) }

    /// A correction may itself be corrected before it was ever imported.
    func expense(correctedBy marks: PaymentMarks) -> UUID? {
        let chain = sequence(first: marks.corrects) { earlierReferences[$0] }
        return chain.prefix(100).lazy.compactMap { expenses[$0] }.first
    }
}
