import Expenses
import Foundation
import Household
import KeepsakeApps

@MainActor
func showExpenses(of household: HouseholdModel) async throws {
    let model = household.expenses
    var draft = try model.newDraft()
    let reports = model.liveReports(for: Month(of: draft.date))
    let screen = Screen { "Spent: \(reports.value.map(\.total.spent.decimalText))" }

    draft.name = "Milk"
    draft.amount.decimal = Decimal(450) / 100
    let expense = try model.add(draft)
    await screen.redraw()

    let editor = try model.editor(of: expense.id)
    editor.draft.kind = .refund
    await screen.redraw()
}
