import Foundation
import Household

/// An expense's fields as they were typed. One that is nil keeps its value, or in a new expense takes its default.
public struct ExpenseInput: Hashable, Sendable, Codable {
    /// What it was for. If it is blank, the category stands in.
    public var name: String?
    /// With either decimal mark. A negative amount of spending is a refund.
    public var amount: String?
    /// The name of an ``Expense/Kind``.
    public var kind: String?
    /// Any name. A new one is offered from then on.
    public var type: String?
    /// `YYYY-MM-DD`, "today" or "yesterday".
    public var date: String?
    /// Any name, or blank for none. A new expense takes the last category of its name, or else a rule's.
    public var category: String?
    /// A currency's code.
    public var currency: String?
    /// The user's remarks.
    public var note: String?
    /// An account's name, or blank for none.
    public var account: String?
    /// What it cost in the home currency, or blank if that is not known.
    public var charged: String?
    /// Who was paid. If it is blank, the name gives it.
    public var payee: String?

    /// Input with a name and an amount, or with nothing yet.
    public init(name: String? = nil, amount: String? = nil) {
        self.name = name
        self.amount = amount
    }
}

/// Text is read into a draft, and then takes the draft's way.
extension ExpensesModel {
    /// Adds an expense. Calling it again with the same id, as a double tap does, adds nothing more.
    @discardableResult
    public func add(_ input: ExpenseInput, id: UUID = UUID()) throws -> Expense {
        try add(typed: input.typedTexts(), id: id)
    }

    /// Changes the fields that `input` has.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func edit(_ id: Expense.ID, _ input: ExpenseInput, isTyping: Bool = false) throws -> Expense {
        try edit(id, typed: input.typedTexts(), isTyping: isTyping)
    }

    package func add(typed texts: [String: String], id: UUID = UUID()) throws -> Expense {
        if let earlier = try store.record(id, in: ExpenseStorage.expenses) { return earlier }
        return try add(newDraft(typed: texts), id: id)
    }

    func newDraft(typed texts: [String: String]) throws -> ExpenseDraft {
        guard texts["amount"] != nil else {
            throw Refusal(.invalid, "The amount is missing. Write it as 4.50 or 4,50.")
        }
        var draft = try newDraft()
        if let account = try texts["account"].flatMap(account(named:)) { draft.amount = .zero(account.currency) }
        try Expense.fields.parse(texts, into: &draft, for: store)
        return draft
    }

    package func edit(_ id: Expense.ID, typed texts: [String: String], isTyping: Bool = false) throws -> Expense {
        try edit(id, isTyping: isTyping) { draft in try Expense.fields.parse(texts, into: &draft, for: store) }
    }
}
