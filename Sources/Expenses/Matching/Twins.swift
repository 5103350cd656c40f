import Foundation
import Household
import KeepsakeStore

/// Makes one expense of two that different computers have imported from one row of a bank.
package struct Twins {
    /// The expense that stands for each that is gone.
    package private(set) var keepers: [Expense.ID: Expense.ID] = [:]

    private let store: Store
    private let transaction: StoreTransaction

    package init(in transaction: StoreTransaction, of store: Store) {
        self.store = store
        self.transaction = transaction
    }

    /// Where the user has made each something else, both stay, and Review asks. Every computer decides alike.
    package mutating func join(_ first: Expense.ID, _ second: Expense.ID) throws {
        guard let (keeper, twin) = pair(first, second) else { return }
        guard let joined = keeper.absorbing(twin) else { return try offer(keeper, twin) }
        try transaction.update(keeper.id, in: ExpenseStorage.expenses) { $0 = joined }
        try transaction.remove(twin.id, from: ExpenseStorage.expenses)
        for (gone, kept) in keepers where kept == twin.id { keepers[gone] = keeper.id }
        keepers[twin.id] = keeper.id
    }

    /// Gives each transfer the side that has stayed.
    package func relink() throws {
        guard !keepers.isEmpty else { return }
        for expense in try ExpenseStorage.transfers(in: store).all() {
            guard let kept = expense.transferID.flatMap({ keepers[$0] }) else { continue }
            try transaction.update(expense.id, in: ExpenseStorage.expenses) { $0.transferID = kept }
        }
    }

    /// Has Review ask whether they are one, if they have one amount. Returns whether they do.
    package func offerIfAlike(_ first: Expense.ID, _ second: Expense.ID) throws -> Bool {
        guard first != second else { return true }
        guard let (keeper, twin) = pair(first, second), keeper.amount == twin.amount else { return false }
        try offer(keeper, twin)
        return true
    }

    private func offer(_ keeper: Expense, _ twin: Expense) throws {
        try Offer(.match, keeper, twin).insertIfNew(in: transaction, of: store)
    }

    /// Nil unless both are there, and are two.
    private func pair(_ first: Expense.ID, _ second: Expense.ID) -> (keeper: Expense, twin: Expense)? {
        let ids = [first, second].map { keepers[$0] ?? $0 }
        guard ids[0] != ids[1] else { return nil }
        let both = ids.compactMap { store.readable($0, in: ExpenseStorage.expenses) }.sorted(by: Self.isKept)
        return both.count == 2 ? (both[0], both[1]) : nil
    }

    /// One that was typed holds the bank's row too.
    private static func isKept(_ first: Expense, before second: Expense) -> Bool {
        guard (first.match == nil) == (second.match == nil) else { return first.match != nil }
        return first.id < second.id
    }
}

extension Expense {
    /// This one with all that the twin adds. Nil if they contradict each other.
    fileprivate func absorbing(_ twin: Expense) -> Expense? {
        func agree<Value: Equatable>(_ field: KeyPath<Expense, Value?>) -> Bool {
            self[keyPath: field] == nil || twin[keyPath: field] == nil || self[keyPath: field] == twin[keyPath: field]
        }
        let hasTwinsName = [name, match?.bankName].contains(twin.name)
        let hasTwinsNote = [note, match?.bankNote, ""].contains(twin.note)
        let isSamePayment = [amount, counted].contains(twin.amount) && date == twin.date && account == twin.account
        let hasOneMeaning = kind == twin.kind || [transferID, twin.transferID].count { $0 != nil } == 1
        guard isSamePayment, hasTwinsName, hasTwinsNote || note.isEmpty, hasOneMeaning, type == twin.type,
            agree(\.category), agree(\.splits), agree(\.payerID), agree(\.charged), agree(\.match),
            match != nil || agree(\.payee)
        else { return nil }
        var joined = self
        if !hasTwinsNote { joined.note = twin.note }
        joined.category = category ?? twin.category
        joined.splits = splits ?? twin.splits
        joined.payerID = payerID ?? twin.payerID
        joined.payee = payee ?? twin.payee
        if amount == twin.amount { joined.charged = charged ?? twin.charged }
        if !twin.receipts.isEmpty { joined.attached = (receipts + twin.receipts).distinct(by: \.blob) }
        if transferID == nil, let other = twin.transferID { joined.link(to: other) }
        return joined
    }
}
