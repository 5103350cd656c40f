import Expenses
import Foundation
import Household
import KeepsakeStore

/// Which of a bank's ids correct which, in the ledger and in the file at hand.
///
/// A bank may use an id again, so each holds only near its day.
struct CorrectionBook {
    /// A correction may be dated so much later than its payment.
    private static let daysToCorrect = 60

    /// The days of the corrections of each id.
    private var correctionDays: [UInt64: [Int]] = [:]
    private var applied: [UInt64: [Int]] = [:]
    private var noted: [UInt64: [LedgerPage.Entry]] = [:]
    /// The file's own payments, by their ids.
    private var inFile: [UInt64: Payment] = [:]
    private var correctedInFile: Set<UInt64> = []

    init(entries: [LedgerPage.Entry], payments: some Sequence<Payment>) {
        for payment in payments where payment.marks.corrects != 0 { correctedInFile.insert(payment.marks.corrects) }
        for payment in payments where correctedInFile.contains(payment.marks.reference) {
            if payment.marks.reference != payment.marks.corrects { inFile[payment.marks.reference] = payment }
        }
        for entry in entries {
            if correctedInFile.contains(entry.marks.reference), entry.expense != .unset {
                noted[entry.marks.reference, default: []].append(entry)
            }
            guard entry.marks.corrects != 0 else { continue }
            applied[entry.marks.row, default: []].append(entry.day)
            correctionDays[entry.marks.corrects, default: []].append(entry.day)
        }
    }

    /// Whether the bank has corrected the payment with these marks. A correction may keep the id that it corrects.
    func isOutdated(_ marks: PaymentMarks, of day: Int) -> Bool {
        guard marks.reference != marks.corrects else { return false }
        return correctedInFile.contains(marks.reference) || Self.has(correctionDays[marks.reference], near: day)
    }

    func isApplied(_ correction: Payment) -> Bool {
        Self.has(applied[correction.marks.row], near: correction.expense.date.number)
    }

    /// A correction may itself be corrected before it was ever imported, so the chain is followed back.
    func expense(correctedBy correction: Payment) -> UUID? {
        let day = correction.expense.date.number
        let chain = sequence(first: correction.marks.corrects) { inFile[$0]?.marks.corrects }
        for reference in chain.prefix(100) {
            let original = inFile[reference]
            if let expense = original?.notedExpense { return expense }
            let candidates = noted[reference, default: []].suffix(100).filter { entry in
                abs(entry.day - day) <= Self.daysToCorrect
                    && (original == nil || entry.marks.row == original?.marks.row)
            }
            if let nearest = candidates.min(by: { abs($0.day - day) < abs($1.day - day) }) { return nearest.expense }
        }
        return nil
    }

    private static func has(_ days: [Int]?, near day: Int) -> Bool {
        days?.suffix(100).contains { abs($0 - day) <= PaymentLedger.daysOfAReference } == true
    }
}
