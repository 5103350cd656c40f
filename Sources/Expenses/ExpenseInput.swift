import Foundation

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

    /// Input with a name and an amount, or with nothing yet.
    public init(name: String? = nil, amount: String? = nil) {
        self.name = name
        self.amount = amount
    }
}
