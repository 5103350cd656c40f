import Household
import KeepsakeStore

/// What a view reads without `try`. Each result stays up to date, and has its `error` beside its `value`.
@MainActor
extension ExpensesModel {
    /// Every expense that matches.
    public func liveExpenses(matching filter: ExpenseFilter) -> LiveQuery<[Expense]> {
        store.live(placeholder: []) { try self.expenses(matching: filter) }
    }

    /// A month's report for each of its currencies.
    public func liveReports(for month: Month) -> LiveQuery<[MonthReport]> {
        store.live(placeholder: []) { try self.reports(for: month) }
    }

    /// The categories, types, budgets and rules.
    public func liveSetup() -> LiveQuery<ExpenseSetup> { store.live(placeholder: ExpenseSetup(), setup) }

    /// The accounts with their balances.
    public func liveAccounts() -> LiveQuery<[AccountSummary]> { store.live(placeholder: [], accountSummaries) }

    /// The bills, the next one first.
    public func liveBills() -> LiveQuery<[BillStatus]> { store.live(placeholder: [], bills) }

    /// An expense for a form to bind to.
    public func editor(of id: Expense.ID) throws -> Editor<ExpenseDraft> {
        try Editor(
            read: { try ExpenseDraft(self.expense(id)) }, edit: { change in try self.edit(id, isTyping: true, change) })
    }
}
