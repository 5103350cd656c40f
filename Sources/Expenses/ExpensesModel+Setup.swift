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
        let budget = amount.isBlank ? nil : try money(typed: amount, in: currency())
        guard budget?.minorUnits ?? 0 >= 0 else { throw Refusal(.invalid, "A budget cannot be negative.") }
        try changeSetup("Set the budget for \(category?.quoted ?? "the month")") { setup in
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
    ///
    /// - Complexity: O(all expenses).
    public func renameCategory(_ name: String, to typed: String) throws {
        let new = try typed.asName(limit: ExpenseSetup.nameLimit)
        try replaceCategory(name, with: new, step: "Renamed the category \(name.quoted) to \(new.quoted)")
    }

    /// Deletes a category and its rules. Its expenses stay, without a category.
    ///
    /// - Complexity: O(all expenses).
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
    func changeSetup<Value>(_ step: String? = nil, _ change: (inout ExpenseSetup) throws -> Value) throws -> Value {
        try store.change(ExpenseStorage.setup, step: step, change)
    }

    private func replaceCategory(_ name: String, with typed: String?, step: String) throws {
        try store.transaction(step) { transaction in
            let (old, new) = try changeSetup { setup -> (String, String?) in
                let offset = try setup.offset(ofCategory: name)
                let old = setup.categories.remove(at: offset)
                if let typed, (try? setup.offset(ofCategory: typed)) == nil {
                    setup.categories.insert(.init(name: typed, budget: old.budget), at: offset)
                }
                let new = try setup.adopt(category: typed ?? "")
                setup.rules = setup.rules.compactMap { rule in
                    guard rule.category == old.name else { return rule }
                    let isUseful = new != nil || rule.isTransfer
                    return isUseful
                        ? .init(id: rule.id, text: rule.text, category: new, isTransfer: rule.isTransfer) : nil
                }
                return (old.name, new)
            }
            try store.query(ExpenseStorage.expenses).forEach { expense in
                guard expense.category == old else { return }
                try transaction.update(expense.id, in: ExpenseStorage.expenses) { $0.category = new }
            }
        }
    }
}
