import Expenses
import Foundation
import HTTP
import Household

extension Endpoint {
    private struct PayeeListing: Encodable {
        let name: String
        /// How many of its other expenses have no category.
        let unsorted: Int
    }

    private static let payeeFields = [
        Parameter("payee", help: "The payee"), Parameter("category", help: "For its spending that has none"),
        Parameter("isTransfer", .flag, help: "Whether that spending is transfers instead"),
        Parameter("remembers", .flag, help: "Whether later expenses get the category too. Else true"),
        Parameter("name", help: "Its new name, also for later expenses"),
    ]

    static let review: [Endpoint] = [
        read("/expense-review", "What may count twice, and the payees without a category", query: ["limit"]) { visit in
            let (model, limit) = try (visit.expenses(), visit.pageLength())
            return try ReviewListing(
                offers: model.offers(limit: limit), payees: model.unsortedPayees(limit: limit), among: visit.roster)
        },
        intent("POST", "/expense-review/{id}/accept", "Make an offer's two expenses one payment") { visit, _ in
            try visit.expenses().acceptOffer(visit.id())
            return CountListing(count: 1)
        },
        intent("POST", "/expense-review/{id}/decline", "Leave an offer's two expenses apart") { visit, _ in
            try visit.expenses().declineOffer(visit.id())
            return CountListing(count: 1)
        },
        intent("POST", "/payees", "Give a payee a category or a name", fields: payeeFields) { visit, intent in
            let count = try visit.expenses().change(
                payee: intent.required("payee"), category: intent.optional("category"),
                isTransfer: intent.optional("isTransfer") ?? false, name: intent.optional("name"),
                remembers: intent.optional("remembers") ?? true)
            return CountListing(count: count)
        },
        read("/expenses/{id}/payee", "An expense's payee, and how many of its others have no category") { visit in
            let model = try visit.expenses()
            let expense = try model.expense(visit.id())
            return PayeeListing(name: expense.payeeName, unsorted: try model.unsortedCount(beside: expense))
        },
    ]
}
