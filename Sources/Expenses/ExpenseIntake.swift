import Foundation
import Household
import KeepsakeStore

/// Applies the app's rules to the entries of one file.
package struct ExpenseIntake {
    /// An entry as a file gives it.
    package struct Entry: Sendable {
        package var name: String
        /// Positive if it was spent.
        package var amount: Money
        package var date: Day
        package var kind: Expense.Kind?
        package var type: String?
        package var category: String?
        package var note = ""
        /// Whether its category is the user's own choice, which neither a rule nor an earlier expense replaces.
        package var keepsOwnCategory = false
        /// What it was charged in the account's currency, if its amount is in another.
        package var charged: Money?
        /// The last digits of the other party's account.
        package private(set) var otherAccount: String?
        /// What only Keepsake's own table has.
        package var own: Own?

        package init(name: String, amount: Money, date: Day) {
            self.name = name
            self.amount = amount
            self.date = date
        }

        /// Ten digits tell a household's accounts from all others.
        package mutating func note(otherAccount number: String?) {
            let digits = number?.utf8.filter { $0 &- 0x30 < 10 }.suffix(10) ?? []
            if digits.count >= 7 { otherAccount = String(decoding: digits, as: UTF8.self) }
        }
    }

    /// The fields of an expense that no bank knows.
    package final class Own: Sendable {
        let account: String
        let payee: String
        let payer: String
        let parts: [Expense.Part]
        let transferID: UUID?

        package init(account: String, payee: String, payer: String, parts: [Expense.Part], transferID: UUID?) {
            self.account = account
            self.payee = payee
            self.payer = payer
            self.parts = parts
            self.transferID = transferID
        }
    }

    package static let noName = "No description"

    private let model: ExpensesModel
    private var setup: ExpenseSetup
    private let rules: RuleBook
    private let roster: Roster
    private var habits: [String: Habit] = [:]

    /// What follows from a name.
    private struct Habit {
        let payee: String
        let rule: ExpenseSetup.Rule?
        let lastCategory: String?
    }

    package init(store: Store, context: DeviceContext) throws {
        model = ExpensesModel(store: store, context: context)
        setup = try model.setup()
        rules = RuleBook(setup.rules)
        roster = try model.store.roster()
    }

    /// A rule's category comes before the last one of the name, and that before the file's own.
    ///
    /// - Parameter isFromBank: False for another app's file, or Keepsake's own, which hold what people typed.
    package mutating func expense(from entry: Entry, id: UUID, isFromBank: Bool) throws -> Expense {
        let name = entry.name.isBlank ? Self.noName : try entry.name.asName()
        let habit = entry.keepsOwnCategory ? nil : try habit(of: name)
        let kind = habit?.rule?.isTransfer == true ? .transfer : entry.likelyKind
        let category = [habit?.rule?.category, habit?.lastCategory, entry.category].compactMap(\.self).first
        var expense = Expense(
            id: id, name: name, category: try setup.adopt(category: category ?? ""),
            type: try setup.adopt(type: entry.type ?? Expense().type), kind: kind, date: entry.date,
            amount: entry.amount, note: try entry.note.asNote())
        if entry.charged?.currency != entry.amount.currency {
            expense.charged = entry.charged?.signed(like: entry.amount)
        }
        expense.isImported = isFromBank
        expense.otherAccount = entry.otherAccount
        if isFromBank, habit?.payee != name { expense.payee = habit?.payee }
        if let own = entry.own { try complete(&expense, with: own) }
        return expense
    }

    private mutating func habit(of name: String) throws -> Habit {
        if let known = habits[name] { return known }
        let payee = Payee.name(in: name)
        let rule = rules.rule(for: name, payee: payee)
        let habit = Habit(payee: rule?.payeeName ?? payee, rule: rule, lastCategory: try model.lastCategory(of: name))
        habits[name] = habit
        return habit
    }

    private mutating func complete(_ expense: inout Expense, with own: Own) throws {
        if !own.account.isBlank { expense.account = try own.account.asName(limit: Account.nameLimit) }
        if !own.payee.isBlank, own.payee != expense.payeeName { expense.payee = try own.payee.asName() }
        expense.payerID = try payer(named: own.payer)
        if expense.kind == .transfer { expense.transferID = own.transferID }
        guard !own.parts.isEmpty else { return }
        expense.splits = try own.parts.map { part in
            Expense.Part(category: try setup.adopt(category: part.category ?? ""), amount: part.amount.magnitude)
        }
        guard expense.splitsFit else { throw Refusal(.invalid, "Its parts are more than its amount.") }
    }

    private func payer(named name: String) throws -> Person.ID? {
        do {
            return try roster.person(orNobody: name)?.id
        } catch let refusal as Refusal {
            throw Refusal(.invalid, "\(refusal.message) Add that person first, or clear the column “Paid by”.")
        }
    }

    /// What the store has of spending between two days, which are given by their numbers.
    package func purchases(onDays days: ClosedRange<Int>) throws -> [Expense] {
        try model.expenses(onDays: days).all().filter { $0.kind == .spending }
    }

    /// Saves the categories and types that these expenses bring.
    package static func prepare(for expenses: some Collection<Expense>, in store: Store) throws {
        try store.change(ExpenseStorage.setup) { setup in
            for category in expenses.lazy.flatMap(\.categories).distinct(by: \.self) {
                _ = try setup.adopt(category: category)
            }
            for type in expenses.lazy.map(\.type).distinct(by: \.self) { _ = try setup.adopt(type: type) }
        }
    }

    /// An entry's expense as it is stored.
    package static func identifying(_ expense: Expense, as id: UUID, account: String?) -> Expense {
        var expense = expense
        if expense.id != id { expense.transferID = nil }
        expense.id = id
        expense.account = account
        return expense
    }

    /// Gives an expense that was imported before accounts were kept what its row says now. Nil if it has that already.
    package static func adopting(_ stored: Expense, as row: Expense, account: String) -> Expense? {
        guard stored.account == nil || stored.isImported == nil else { return nil }
        var expense = stored
        expense.account = stored.account ?? account
        guard stored.isImported == nil else { return expense }
        expense.isImported = true
        expense.otherAccount = row.otherAccount
        if stored.name == row.name { expense.payee = stored.payee ?? row.payee }
        return expense
    }

    /// Takes a bank's corrected figures, and keeps the name, category and note that the user may have changed.
    package static func correct(_ expense: inout Expense, to corrected: Expense) {
        let isReversed = expense.amount.minorUnits.signum() != corrected.amount.minorUnits.signum()
        if isReversed, expense.kind != .transfer { expense.kind = corrected.kind }
        if expense.charged?.currency == corrected.amount.currency {
            expense.charged = corrected.amount
            expense.amount = expense.amount.signed(like: corrected.amount)
        } else {
            expense.amount = corrected.amount
            expense.charged = corrected.charged
        }
        if !expense.splitsFit { expense.joinSplits() }
        expense.date = corrected.date
    }
}

extension ExpenseIntake.Entry {
    /// The file's own kind, as far as the amount's sign allows it.
    fileprivate var likelyKind: Expense.Kind {
        if kind == .transfer { return .transfer }
        if amount.minorUnits > 0 { return .spending }
        if amount.minorUnits == 0 { return kind ?? .spending }
        return kind == .spending ? .refund : kind ?? .income
    }
}
