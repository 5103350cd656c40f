import Expenses
import Foundation
import HTTP
import Household

extension Endpoint {
    private static let fields = Bill.fields.parameters

    static let bills: [Endpoint] = [
        read("/bills", "The bills, the next one first") { visit in
            try ItemPage(items: visit.expenses().bills().map(BillListing.init))
        },
        intent("POST", "/bills", "Add a bill", fields: fields + [.newID], status: 201) { visit, intent in
            try BillListing(visit.expenses(for: intent).addBill(typed: intent.texts(for: fields), id: intent.newID()))
        },
        intent("POST", "/bills/find", "Add the bills that the last 400 days show") { visit, _ in
            try CountListing(count: visit.expenses().findBills().count)
        },
        intent("PATCH", "/bills/{id}", "Change a bill", fields: fields + [.isTyping]) { visit, intent in
            let model = try visit.expenses(for: intent)
            return try BillListing(
                model.editBill(visit.id(), typed: intent.texts(for: fields), isTyping: intent.isTyping()))
        },
        intent("DELETE", "/bills/{id}", "Delete a bill") { visit, _ in
            let status = try visit.expenses().bill(visit.id())
            try visit.expenses().deleteBill(status.id)
            return BillListing(status)
        },
    ]
}
