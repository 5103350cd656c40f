import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport

/// A store in pounds on 18 March 2026, with short ways to fill it and to read it.
struct Books {
    let store: Store
    let context: DeviceContext
    let model: ExpensesModel

    init(today: String = "2026-03-18") throws {
        store = try Store.inMemory()
        context = try .fixed(today + "T12:00:00Z", locale: "en_GB")
        model = ExpensesModel(store: store, context: context)
    }

    @discardableResult
    func type(_ name: String, _ amount: String, _ more: [String: String] = [:]) throws -> Expense {
        try model.add(typed: more.merging(["name": name, "amount": amount]) { first, _ in first })
    }

    /// Each row has a day of 2026 as `MM-DD`, a text, an amount that is negative if it was spent, and perhaps a balance.
    @discardableResult
    func bring(_ account: String?, _ rows: String..., options: [String: String] = [:]) throws -> ImportReport {
        let hasBalance = rows[0].count { $0 == "," } == 3
        let file = (["Date,Description,Amount" + (hasBalance ? ",Balance" : "")] + rows.map { "2026-" + $0 })
        var options = options.merging(["spent": "negative"]) { first, _ in first }
        options["account"] = account
        return try store.importing(file.joined(separator: "\n"), options, context: context)
    }

    func all() throws -> [Expense] { try model.expenses(matching: ExpenseFilter()) }

    func named(_ name: String) throws -> Expense { try all().first { $0.name == name }.found("expense") }

    /// A month's spending and income.
    func totals(_ month: String = "2026-03") throws -> [String] {
        let report = try model.reports(for: Month(typed: month))[0]
        return [report.total.spent, report.income].map(\.decimalText)
    }

    func balances() throws -> [String: String] {
        Dictionary(uniqueKeysWithValues: try model.accountSummaries().map { ($0.account.name, $0.balance.decimalText) })
    }

    func isSound() throws -> Bool { try HouseholdModel(store: store, context: context).check().isSound }
}
