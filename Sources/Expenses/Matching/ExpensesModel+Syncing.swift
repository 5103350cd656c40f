import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    /// Does for what two computers have added apart what one would have done, had it had both.
    package func reconcile(afterSync changed: ChangedRecords, in transaction: StoreTransaction) throws {
        try offerMatches(arriving: changed.addedIDs(in: ExpenseStorage.expenses), in: transaction)
        if changed.hasChanges(in: Bill.list.name) { try dropBillsFoundTwice(in: transaction) }
    }

    /// Has Review ask about a typed expense and a bank's row of which one was here, and the other has come.
    private func offerMatches(arriving ids: [Expense.ID], in transaction: StoreTransaction) throws {
        guard !ids.isEmpty, try ids.count < store.query(ExpenseStorage.expenses).count() else { return }
        let reach = max(-MatchFinder.days.lowerBound, MatchFinder.days.upperBound)
        let days = Set(ids.compactMap { store.whole.readable($0, in: ExpenseStorage.expenses)?.date.number })
        let near = Set(days.flatMap { $0 - reach...$0 + reach }).sorted()
        let rows = try near.flatMap { day in
            try expenses(onDays: day...day).all().filter { $0.isImported != nil && $0.match == nil }
        }
        let arrived = Set(ids)
        let finder = MatchFinder(rows: rows) {
            arrived.contains(rows[$0.first].id) == arrived.contains(rows[$0.second].id)
        }
        let findings = finder.find(
            typed: rows.indices.filter { rows[$0].isImported == false },
            imported: rows.indices.filter { rows[$0].isImported == true })
        for pair in findings.sure + findings.likely {
            try Offer(.match, rows[pair.first], rows[pair.second]).insertIfNew(in: transaction, of: store.whole)
        }
    }

    /// Only a bill that nobody has changed goes.
    private func dropBillsFoundTwice(in transaction: StoreTransaction) throws {
        let bills = try store.query(Bill.list).all().sorted { $0.id < $1.id }
        let changedFirst = bills.filter { !$0.isUntouched } + bills.filter(\.isUntouched)
        for (_, namesakes) in changedFirst.grouped(by: \.likeness) {
            for twin in namesakes.dropFirst() where twin.isUntouched {
                try transaction.remove(twin.id, from: Bill.list)
            }
        }
    }
}

extension Bill {
    fileprivate var isUntouched: Bool { isFound && !isEnded }

    /// The same for one bill that two computers have found.
    fileprivate var likeness: String { "\(payeeKey) \(interval) \(amount)" }
}
