import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    package static var offerList: String { Offer.list.name }

    /// The pairs of expenses that are likely to be one payment, the latest offer first.
    public func offers(limit: Int = .max) throws -> [Pairing] {
        var found: [Pairing] = []
        var cursor: PageCursor?
        repeat {
            let page = try store.query(Offer.list).where(\.isDeclined, is: false).reversed().page(after: cursor)
            found += page.records.lazy.compactMap(pairing(of:)).prefix(limit - found.count)
            cursor = page.next
        } while cursor != nil && found.count < limit
        return found
    }

    /// Makes an offer's two expenses one payment.
    public func acceptOffer(_ id: Pairing.ID) throws {
        try store.transaction { transaction in
            let pairing = try store.record(id, in: Offer.list).flatMap(pairing(of:)).found("offer")
            try transaction.remove(id, from: Offer.list)
            if pairing.kind == .match { return try join(pairing.first, with: pairing.second, in: transaction) }
            transaction.title = "Made \(pairing.first.title.quoted) a transfer"
            try link(pairing.first.id, pairing.second.id, in: transaction)
        }
    }

    /// Leaves an offer's two expenses as they are, for good.
    public func declineOffer(_ id: Pairing.ID) throws {
        try store.transaction("Kept two expenses apart") { transaction in
            try decline(store.record(id, in: Offer.list).found("offer"), in: transaction)
        }
    }

    /// Makes two expenses of one that was matched, or else has both sides of its transfer count again.
    public func takeApart(_ id: Expense.ID) throws {
        try store.transaction { transaction in
            let expense = try expense(id)
            transaction.title = "Took \(expense.title.quoted) apart"
            if let match = expense.match { return try separate(expense, by: match, in: transaction) }
            guard let other = try otherSide(of: expense) else {
                throw Refusal(.invalid, "\(expense.title.quoted) is neither matched nor linked to another expense.")
            }
            for side in [id, other.id] { try transaction.update(side, in: ExpenseStorage.expenses) { $0.unlink() } }
            try decline(Offer(.transfer, expense, other), in: transaction)
        }
    }

    /// The offer that was made when this expense was typed.
    package func offer(for expense: Expense) throws -> Pairing? {
        try offers(limit: 2).first { $0.first.id == expense.id }
    }

    package func offerID(startingWith prefix: String) throws -> Pairing.ID {
        try store.id(startingWith: prefix, in: Offer.list, noun: "offer")
    }

    func decline(_ offer: Offer, in transaction: StoreTransaction) throws {
        var offer = offer
        offer.isDeclined = true
        try transaction.upsert(offer, into: Offer.list)
    }

    /// A second coffee is as likely as the same one, so what is typed is never matched unasked.
    func offerMatch(for typed: Expense, in transaction: StoreTransaction) throws {
        let days = typed.date.number + MatchFinder.days.lowerBound...typed.date.number + MatchFinder.days.upperBound
        let rows = try [typed] + expenses(onDays: days).all().filter { $0.isImported == true && $0.match == nil }
        let findings = MatchFinder(rows: rows) { _ in false }.find(
            typed: [0], imported: Array(rows.indices.dropFirst()))
        guard let pair = (findings.sure + findings.likely).first else { return }
        try transaction.upsert(Offer(.match, typed, rows[pair.second]), into: Offer.list)
    }

    private func pairing(of offer: Offer) -> Pairing? {
        guard let first = store.whole.readable(offer.firstID, in: ExpenseStorage.expenses),
            let second = store.whole.readable(offer.secondID, in: ExpenseStorage.expenses)
        else { return nil }
        let pairing = Pairing(kind: offer.isTransfer ? .transfer : .match, first: first, second: second)
        return pairing.isPossible ? pairing : nil
    }

    /// The bank's row stays, since the import ledger knows its id.
    private func join(_ typed: Expense, with row: Expense, in transaction: StoreTransaction) throws {
        transaction.title = "Matched \(typed.title.quoted) with the bank's row"
        var joined = typed.joined(with: row, home: try currency())
        joined.id = row.id
        try transaction.update(row.id, in: ExpenseStorage.expenses) { $0 = joined }
        try transaction.remove(typed.id, from: ExpenseStorage.expenses)
        try release(typed.transferID, in: transaction)
        if let otherID = joined.transferID { try link(row.id, otherID, in: transaction) }
    }

    private func separate(_ expense: Expense, by match: Expense.Match, in transaction: StoreTransaction) throws {
        var (row, typed) = expense.separated(by: match, in: try expense.account.flatMap(account(named:))?.currency)
        typed.account = try typed.account.flatMap(account(named:))?.name
        let other = try otherSide(of: expense)
        // A transfer between two of the bank's rows stays theirs.
        let staysWithBank = other?.isImported == true && other?.match == nil
        if staysWithBank { typed.transferID = nil }
        try transaction.update(row.id, in: ExpenseStorage.expenses) { $0 = row }
        try transaction.insert(typed, into: ExpenseStorage.expenses, at: .after(row.id))
        if let other { try link(staysWithBank ? row.id : typed.id, other.id, in: transaction) }
        try decline(Offer(.match, typed, row), in: transaction)
    }

    private func link(_ first: Expense.ID, _ second: Expense.ID, in transaction: StoreTransaction) throws {
        try transaction.update(first, in: ExpenseStorage.expenses) { $0.link(to: second) }
        try transaction.update(second, in: ExpenseStorage.expenses) { $0.link(to: first) }
    }
}
