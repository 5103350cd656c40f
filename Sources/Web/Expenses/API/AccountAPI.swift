import Expenses
import Foundation
import HTTP
import Household

extension Endpoint {
    private static let fields = Account.fields.parameters + Account.balanceParameters
    private static let transferFields = ExpensesModel.transferParameters

    static let accounts: [Endpoint] = [
        read("/accounts", "The accounts with their balances") { visit in
            try ItemPage(items: visit.expenses().accountSummaries().map(AccountListing.init))
        },
        read("/accounts/{id}", "One account, held against every known balance") { visit in
            try AccountListing(visit.expenses().reconcile(visit.id()))
        },
        intent("POST", "/accounts", "Add an account, or change the one with its name", fields: fields, status: 201) {
            visit, intent in
            let model = try visit.expenses(for: intent)
            let account = try model.saveAccount(
                intent.required("name"), typed: intent.texts(for: fields.except("name")))
            return try AccountListing(model.reconcile(account.id))
        },
        intent("PATCH", "/accounts/{id}", "Change an account. Another one's name joins the two", fields: fields) {
            visit, intent in
            let model = try visit.expenses(for: intent)
            return try AccountListing(
                model.reconcile(model.editAccount(visit.id(), typed: intent.texts(for: fields)).id))
        },
        intent("DELETE", "/accounts/{id}", "Delete an account. Its expenses stay") { visit, _ in
            let summary = try visit.expenses().reconcile(visit.id())
            try visit.expenses().deleteAccount(summary.id)
            return AccountListing(summary)
        },
        intent("POST", "/transfers", "Move money between two accounts", fields: transferFields + [.newID], status: 201)
        {
            visit, intent in
            let model = try visit.expenses(for: intent)
            return try visit.listing(
                of: model.addTransfer(typed: intent.texts(for: transferFields), id: intent.newID()))
        },
    ]
}
