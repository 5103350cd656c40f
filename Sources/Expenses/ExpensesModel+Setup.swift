import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    /// The categories, types, budgets and rules.
    public func setup() throws -> ExpenseSetup { try store.value(of: ExpenseStorage.setup) }

    /// The currency of a new expense: the one that the user chose, or else the locale's.
    public func currency() throws -> Currency { try setup().currency ?? Currency(of: context.locale) }

    /// Chooses the currency of new expenses. Those that are there keep theirs.
    public func setCurrency(_ code: String) throws {
        let currency = try Currency(typed: code)
        try changeSetup("Made \(currency) the default currency") { $0.currency = currency }
    }

    /// Sets the monthly budget of a category, which is made if it is new, or with nil of all spending.
    ///
    /// - Parameter amount: In the default currency. Blank removes the budget.
    public func setBudget(_ amount: String, for category: String? = nil) throws {
        let budget = amount.isBlank ? nil : try Money(typed: amount, currency: currency(), in: context)
        try setBudget(to: budget, for: category)
    }

    /// Sets the monthly budget of a category, which is made if it is new, or with nil of all spending.
    ///
    /// - Parameter amount: Nil removes the budget.
    public func setBudget(to amount: Money?, for category: String? = nil) throws {
        let budget = try amount?.withinLimits()
        if let budget, budget.minorUnits < 0 { throw Refusal(.invalid, "A budget cannot be negative.") }
        let title: Message = category.map { "Set the budget for \($0.quoted)" } ?? "Set the budget for the month"
        try changeSetup(title) { setup in
            guard let name = try category.flatMap({ try setup.adopt(category: $0) }) else {
                return setup.budget = budget
            }
            setup.categories[try setup.offset(ofCategory: name)].budget = budget
        }
    }

    /// Adds a category, unless it is there.
    public func addCategory(_ name: String) throws {
        try changeSetup("Added the category \(name.quoted)") { _ = try $0.adopt(category: name.asName()) }
    }

    /// Saves a category as one form gives it, in one step: renamed if it had another name, and made if it is new.
    ///
    /// - Parameter budget: As it was typed. Nil keeps the budget.
    package func saveCategory(_ name: String, oldName: String?, budget: String?) throws {
        try store.transaction { _ in
            if let oldName, !oldName.isEmpty, oldName != name { try renameCategory(oldName, to: name) }
            if let budget { try setBudget(budget, for: name.asName()) }
            try addCategory(name)
        }
    }

    /// Adds a type, unless it is there.
    public func addType(_ name: String) throws {
        try changeSetup("Added the type \(name.quoted)") { _ = try $0.adopt(type: name) }
    }

    /// Stops offering a type. Expenses that have it keep it.
    public func removeType(_ name: String) throws {
        try changeSetup("Removed the type \(name.quoted)") { setup in
            setup.types.remove(at: try setup.types.firstIndex { $0.isSameName(as: name) }.found("type"))
        }
    }

    /// Renames a category in all of its expenses and rules. The name of another category joins the two.
    public func renameCategory(_ name: String, to typed: String) throws {
        let new = try typed.asName(limit: ExpenseSetup.nameLimit)
        try replaceCategory(name, with: new, step: "Renamed the category \(name.quoted) to \(new.quoted)")
    }

    /// Deletes a category and its rules. Its expenses stay, without a category.
    public func deleteCategory(_ name: String) throws {
        try replaceCategory(name, with: nil, step: "Deleted the category \(name.quoted)")
    }

    /// Adds a rule for expenses whose names contain `text`. It applies to those that arrive from now on.
    @discardableResult
    public func addRule(
        _ text: String, category: String?, isTransfer: Bool = false, id: UUID = UUID()
    ) throws -> ExpenseSetup.Rule {
        let text = try text.asName(limit: ExpenseSetup.nameLimit)
        return try changeSetup("Added a rule for \(text.quoted)") { setup in
            let category = try setup.adopt(category: category ?? "")
            guard category != nil || isTransfer else {
                throw Refusal(.invalid, "A rule needs a category, or must mark a transfer.")
            }
            let rule = ExpenseSetup.Rule(id: id, text: text, category: category, isTransfer: isTransfer)
            setup.rules.removeAll { $0.text.isSameName(as: text) }
            try ExpenseSetup.checkRoom(beside: setup.rules.count, for: "rules")
            setup.rules.append(rule)
            return rule
        }
    }

    /// Deletes a rule.
    public func deleteRule(_ id: UUID) throws {
        try changeSetup("Deleted a rule") { $0.rules.remove(at: try $0.rules.firstIndex { $0.id == id }.found("rule")) }
    }

    @discardableResult
    func changeSetup<Value>(_ step: Message? = nil, _ change: (inout ExpenseSetup) throws -> Value) throws -> Value {
        try store.change(ExpenseStorage.setup, step: step, change)
    }

    private func replaceCategory(_ name: String, with typed: String?, step: Message) throws {
        try store.transaction(step) { transaction in
            let (old, new) = try changeSetup { try $0.replaceCategory(name, with: typed) }
            let expenses = store.query(ExpenseStorage.expenses, where: ExpenseStorage.byCategory, is: old)
            guard try expenses.isAllReadable() else {
                throw Refusal(
                    .conflict, "\(old.quoted) was kept, since it has expenses that cannot be read.", remedy: .check)
            }
            for id in try expenses.ids() {
                try transaction.update(id, in: ExpenseStorage.expenses) { $0.category = new }
            }
        }
    }
}
