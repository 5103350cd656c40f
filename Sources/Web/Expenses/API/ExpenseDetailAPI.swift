import Expenses
import Foundation
import HTTP
import Household
import KeepsakeStore

extension Endpoint {
    private static let part = [Expense.fields.parameters["category"], Expense.fields.parameters["amount"]]
    private static let parts = Parameter(
        "parts", .objects,
        help: "Each with a category and an amount. One amount may be blank, for the rest. None ends a split")

    static let expenseDetails: [Endpoint] = [
        intent("PUT", "/expenses/{id}/split", "Divide an expense among categories", fields: [parts]) { visit, intent in
            let parts = try intent.parts("parts", allowing: part)
            let typed = try parts.map { part in
                let texts = try part.texts(for: Self.part)
                return (category: texts["category", default: ""], amount: texts["amount", default: ""])
            }
            let model = try visit.expenses(for: parts.first { $0.isNumber("amount") } ?? intent)
            return try visit.listing(of: model.split(visit.id(), typed: typed))
        },
        intent("POST", "/expenses/{id}/apart", "Take a match or a transfer apart") { visit, _ in
            try visit.expenses().takeApart(visit.id())
            return try visit.listing(of: visit.expenses().expense(visit.id()))
        },
        Endpoint(
            "POST", "/expenses/{id}/receipts", "Add a photo or a PDF", query: ["name"], body: .file,
            bodyLimit: Expense.Receipt.sizeLimit, status: 201, reply: .json(ExpenseListing.self)
        ) { visit in
            try visit.applyOnce(answering: { Response(status: 201, receipt: $0) }) {
                let name = visit.request.query["name"] ?? ""
                let expense = try visit.expenses().attach(visit.request.body, named: name, to: visit.id())
                return try StoredValue(encoding: visit.listing(of: expense)).json()
            }
        },
        Endpoint("GET", "/expenses/{id}/receipts/{receipt}", "A receipt's file", reply: .file) { visit in
            let model = try visit.expenses()
            let id = try visit.id("receipt")
            let receipt = try model.expense(visit.id()).receipts.first { $0.id == id }.found("receipt")
            return Response(receipt, data: try model.data(of: receipt))
        },
        intent("DELETE", "/expenses/{id}/receipts/{receipt}", "Remove a receipt") { visit, _ in
            try visit.listing(of: visit.expenses().detach(visit.id("receipt"), from: visit.id()))
        },
    ]
}

extension Expense.Receipt {
    /// Those that every browser draws. Any other is only ever downloaded.
    static let shownTypes = ["image/jpeg", "image/png", "image/webp"]
}

extension Response {
    /// The type comes from the bytes, since an imported record may claim any. The sandbox holds if a browser guesses.
    fileprivate init(_ receipt: Expense.Receipt, data: Data) {
        let type = Expense.Receipt.mediaType(of: data) ?? "application/octet-stream"
        let response = Response(type: type, body: Array(data)).with("Content-Security-Policy", "sandbox").cachedForGood
        self =
            Expense.Receipt.shownTypes.contains(type)
            ? response : response.asDownload(named: receipt.fileName(for: type))
    }
}
