import Foundation
import Household
import KeepsakeStore
import Observation

/// The expenses app: what it shows, what can be done in it, and all of its rules.
///
/// It holds nothing but the store, and what is read from it is observable. Each action is one step that can be undone,
/// and is on disk when it returns. One that throws, a ``Refusal`` or a ``StoreError``, has changed nothing.
public final class ExpensesModel: Observable, Sendable {
    let store: ScopedStore
    var context: DeviceContext { store.context }

    /// The app as one device sees it.
    public convenience init(store: Store, context: Context = Context()) {
        self.init(ScopedStore(store, context: context))
    }

    package init(_ store: ScopedStore) { self.store = store.keepingRules(of: Self.stored) }

    /// The expense with this id.
    public func expense(_ id: Expense.ID) throws -> Expense {
        try store.record(id, in: ExpenseStorage.expenses).found("expense")
    }

    /// An empty draft for today, in the default currency.
    public func newDraft() throws -> ExpenseDraft {
        ExpenseDraft(name: "", amount: Money(minorUnits: 0, currency: try currency()), date: context.today)
    }

    /// Adds an expense. Calling it again with the same id, as a double tap does, adds nothing more.
    @discardableResult
    public func add(_ draft: ExpenseDraft, id: UUID = UUID()) throws -> Expense {
        try store.transaction { transaction in
            if let earlier = try store.record(id, in: ExpenseStorage.expenses) { return earlier }
            var draft = draft
            if draft.category == nil { draft.category = try usualCategory(of: draft.name) }
            let expense = try adopt(draft, id: id, replacing: nil)
            transaction.title =
                "Added \(expense.name.quoted), \(expense.amount.magnitude.formatted(in: context.locale))"
            try transaction.insert(expense, into: ExpenseStorage.expenses)
            return expense
        }
    }

    /// Changes an expense. Only the fields that `change` alters are saved.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func edit(
        _ id: Expense.ID, isTyping: Bool = false, _ change: (inout ExpenseDraft) throws -> Void
    ) throws -> Expense {
        try store.transaction { transaction in
            let old = try expense(id)
            var draft = ExpenseDraft(old)
            try change(&draft)
            let new = try adopt(draft, id: id, replacing: old)
            transaction.title = "Edited \(new.name.quoted)"
            transaction.isTyping = isTyping
            return try transaction.update(id, in: ExpenseStorage.expenses) { $0 = new }
        }
    }

    /// Deletes an expense.
    @discardableResult
    public func delete(_ id: Expense.ID) throws -> Expense {
        try store.transaction { transaction in
            transaction.title = "Deleted \(try expense(id).name.quoted)"
            return try transaction.remove(id, from: ExpenseStorage.expenses)
        }
    }

    /// Gives many expenses one category, or none if it is blank, as one step.
    public func recategorize(_ ids: [Expense.ID], as typed: String) throws {
        try store.transaction { transaction in
            let category = try changeSetup { try $0.adopt(category: typed) }
            let target = category?.quoted ?? "no category"
            transaction.title = "Moved \(ids.count.counting("expense")) to \(target)"
            for id in ids {
                try transaction.update(expense(id).id, in: ExpenseStorage.expenses) { $0.category = category }
            }
        }
    }

    /// Earlier expenses whose names complete what is being typed, the latest first and each name once.
    public func suggestions(for text: String) throws -> [(name: String, category: String?)] {
        let query = SearchText(query: text)
        let names = try store.search(text, in: ExpenseStorage.expenses, limit: 200).map(\.name)
        let completions = names.filter { query.isFound(in: SearchText(fields: [$0])) }.distinct { $0.lowercased() }
        return try completions.prefix(6).map { name in (name, try lastCategory(of: name)) }
    }

    package func id(startingWith prefix: String) throws -> Expense.ID {
        try store.id(startingWith: prefix, in: ExpenseStorage.expenses, noun: "expense")
    }

    func lastCategory(of name: String) throws -> String? {
        let key = ExpenseStorage.key(ofName: name.trimmingCharacters(in: .whitespaces))
        return try store.query(ExpenseStorage.expenses, where: ExpenseStorage.byName, is: key).reversed().first()?
            .category
    }

    private func usualCategory(of name: String) throws -> String? {
        guard !name.isBlank else { return nil }
        return try lastCategory(of: name) ?? setup().rule(for: name)?.category
    }

    /// The expense that a draft describes. Its category and type are added to the setup if they are new.
    private func adopt(_ draft: ExpenseDraft, id: UUID, replacing old: Expense?) throws -> Expense {
        var draft = draft
        try changeSetup { setup in
            if draft.category != old?.category { draft.category = try setup.adopt(category: draft.category ?? "") }
            // The usual type may have been taken off the list on purpose.
            if draft.type != (old ?? Expense()).type { draft.type = try setup.adopt(type: draft.type) }
        }
        return try Expense(draft, id: id, replacing: old)
    }
}
