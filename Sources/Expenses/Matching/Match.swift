import Foundation
import Household

extension Expense {
    /// What a typed expense and a bank's row each lost in becoming one, so that they can be taken apart.
    package struct Match: Codable, Hashable, Sendable {
        package var bankName: String
        package var bankNote: String
        package var typedDate: Day
        var typedAccount: String?
    }

    /// What the bank calls it, or else its name.
    package var bankText: String { match?.bankName ?? name }

    /// This typed expense with the bank's day, account and amount.
    func joined(with row: Expense, home: Currency) -> Expense {
        var joined = self
        joined.match = Match(bankName: row.name, bankNote: row.note, typedDate: date, typedAccount: account)
        joined.isImported = true
        joined.date = row.date
        joined.account = row.account
        joined.otherAccount = row.otherAccount
        joined.payee = payee ?? (payeeKey == row.payeeKey ? payeeName : row.payeeName)
        if amount.currency == row.amount.currency {
            joined.charged = row.charged ?? charged
        } else if amount.currency == home, !isSplit {
            joined.amount = row.amount
            joined.charged = row.charged ?? amount
        } else {
            joined.charged = row.counted.currency == amount.currency ? nil : row.counted
        }
        if note.isEmpty { joined.note = row.note }
        if payerID == nil { joined.payerID = row.payerID }
        if category == nil, !isSplit {
            joined.category = row.category
            if amount == row.amount { joined.splits = row.splits }
        }
        if !row.receipts.isEmpty { joined.attached = (receipts + row.receipts).distinct(by: \.blob) }
        if let otherID = row.transferID { joined.link(to: otherID) }
        return joined
    }

    /// The bank's row, which keeps the id that the import ledger knows, and the typed expense with a new one.
    func separated(by match: Match, in currency: Currency?) -> (row: Expense, typed: Expense) {
        let paid = currency.flatMap(amount(in:)) ?? amount
        var row = Expense(
            id: id, name: match.bankName, date: date, amount: paid, note: match.bankNote, account: account)
        row.payee = Payee.name(in: match.bankName)
        row.isImported = true
        row.unlink()
        if kind == .refund { row.kind = .refund }
        var typed = self
        typed.id = UUID()
        typed.match = nil
        typed.isImported = false
        typed.date = match.typedDate
        typed.account = match.typedAccount
        if paid != amount { typed.charged = nil }
        if typed.payeeKey == row.payeeKey { typed.payee = nil }
        if typed.note == match.bankNote { typed.note = "" }
        return (row, typed)
    }
}
