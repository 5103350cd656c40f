import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    /// The bills with their payments, the next one first.
    ///
    /// - Complexity: O(the payees of three years, and the expenses of the bills' own).
    public func bills() throws -> [BillStatus] {
        try statuses(of: store.query(Bill.list).where { !$0.isEnded }.all()).sorted { $0.next < $1.next }
    }

    /// Those that are due in the next two weeks, or were lately and are not paid.
    package func comingBills() throws -> [BillStatus] {
        let today = context.today
        return try bills().filter { status in
            let isRunning = status.lastPayment.map {
                BillFinder(today: today).isRunning(status.bill.interval, lastPaid: $0.date)
            }
            return status.next <= today.adding(days: 14) && (!status.bill.isFound || isRunning == true)
        }
    }

    /// The bill with this id.
    public func bill(_ id: Bill.ID) throws -> BillStatus { try statuses(of: [storedBill(id)])[0] }

    /// Adds a monthly bill that is due today, after `change` has given it a name and an amount.
    ///
    /// Calling it again with the same id adds nothing more.
    @discardableResult
    public func addBill(id: UUID = UUID(), _ change: (inout Bill) throws -> Void) throws -> Bill {
        try store.transaction { transaction in
            if let earlier = try store.record(id, in: Bill.list) { return earlier }
            var draft = Bill(id: id, amount: .zero(try currency()), due: context.today)
            try change(&draft)
            let bill = try Self.checked(draft, replacing: nil)
            try ExpenseSetup.checkRoom(beside: store.query(Bill.list).where { !$0.isEnded }.count(), for: "bills")
            transaction.title = "Added the bill \(bill.name.quoted)"
            try transaction.insert(bill, into: Bill.list)
            return bill
        }
    }

    /// Changes a bill. A new amount holds from its next day on.
    @discardableResult
    public func editBill(_ id: Bill.ID, isTyping: Bool = false, _ change: (inout Bill) throws -> Void) throws -> Bill {
        try store.transaction { transaction in
            let old = try storedBill(id)
            var draft = old
            try change(&draft)
            if draft.amount != old.amount, draft.due == old.due { draft.due = try bill(id).next }
            let bill = try Self.checked(draft, replacing: old)
            transaction.title = "Edited the bill \(bill.name.quoted)"
            transaction.isTyping = isTyping
            return try transaction.update(id, in: Bill.list) { $0 = bill }
        }
    }

    /// Deletes a bill, and keeps it from being found again. Its payments stay.
    @discardableResult
    public func deleteBill(_ id: Bill.ID) throws -> Bill {
        try store.transaction { transaction in
            transaction.title = "Deleted the bill \(try storedBill(id).name.quoted)"
            return try transaction.update(id, in: Bill.list) { $0.isEnded = true }
        }
    }

    /// Adds the bills that the last 400 days show, as one step. An import of a statement does so too.
    ///
    /// - Returns: Those that are new.
    @discardableResult
    public func findBills() throws -> [Bill] {
        try store.transaction { transaction in
            let today = context.today
            let history = try expenses(onDays: today.number - BillFinder.reach...today.number + 1).all()
            // A standing order looks like a bill until the account that it goes to is imported.
            let ownAccounts = Set(history.filter { $0.transferID != nil }.map(\.payeeKey))
            try transaction.removeAll(store.query(Bill.list).where { $0.isFound && ownAccounts.contains($0.payeeKey) })
            let known = try store.query(Bill.list).all().map { (bill: $0, words: $0.payeeWords) }
            let found = BillFinder(today: today).bills(in: history).filter { bill in
                let isKnown = known.contains { $0.bill.mayCost(bill.amount) && $0.words.isIn(bill.payeeKey) }
                return !isKnown && !ownAccounts.contains(bill.payeeKey)
            }
            var added = Array(found.prefix(max(ExpenseSetup.countLimit - known.count, 0)))
            var ids = try SharedIDs(in: store.whole)
            for (offset, bill) in added.enumerated() {
                added[offset].id = try ids.id(named: "\(bill.payeeKey) \(bill.amount.minorUnits)", in: Bill.list.name)
            }
            transaction.title = "Found \(added.count.counting("bill"))"
            for bill in added { try transaction.insert(bill, into: Bill.list) }
            return added
        }
    }

    /// Whether a payment on this day can show a bill.
    package func mayShowBill(on day: Day) -> Bool { context.today.number - day.number <= BillFinder.reach }

    package func addBill(typed texts: [String: String], id: UUID = UUID()) throws -> BillStatus {
        try bill(addBill(id: id) { try Bill.fields.parse(texts, into: &$0, for: store) }.id)
    }

    package func editBill(_ id: Bill.ID, typed texts: [String: String], isTyping: Bool = false) throws -> BillStatus {
        try bill(editBill(id, isTyping: isTyping) { try Bill.fields.parse(texts, into: &$0, for: store) }.id)
    }

    private func storedBill(_ id: Bill.ID) throws -> Bill {
        try store.record(id, in: Bill.list).flatMap { $0.isEnded ? nil : $0 }.found("bill")
    }

    private static func checked(_ draft: Bill, replacing old: Bill?) throws -> Bill {
        var bill = old ?? Bill(id: draft.id)
        try Bill.fields.save(draft, to: &bill, replacing: old)
        bill.isFound = false
        guard bill.amount.minorUnits > 0 else { throw Refusal(.invalid, "A bill needs an amount above zero.") }
        return bill
    }

    private func statuses(of bills: [Bill]) throws -> [BillStatus] {
        guard !bills.isEmpty else { return [] }
        let today = context.today
        let payees = try Sums.ofPayees(years: today.year - 2...today.year + 1, in: store)
        let folded = payees.map { " \($0.key) " }
        return try bills.map { bill in
            let words = bill.payeeWords
            let own = payees.indices.filter { words.isIn(folded: folded[$0]) }
            return BillStatus(of: bill, among: try own.flatMap { try expenses(of: payees[$0]).all() }, today: today)
        }
    }
}

extension Bill {
    var payeeKey: String { Payee.key(of: payee ?? name) }

    /// What a payee's key has if it is this bill's: all of its payee, or a telling word of its name.
    fileprivate var payeeWords: HintWords {
        let words = payee == nil ? Likeness(name).words.filter { $0.count >= 4 } : []
        return HintWords(([payeeKey] + words).map { "=" + $0 }.joined(separator: ","))
    }
}
