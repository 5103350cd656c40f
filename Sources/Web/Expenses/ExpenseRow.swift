import Expenses
import Foundation
import Household

/// An expense's row: two lines on a phone, and a table's cells on a wide screen.
struct ExpenseRow {
    let setup: ExpenseSetup
    let hasAccounts: Bool
    let showsDay: Bool
    let store: ScopedStore
    let roster: Roster
    /// Under a category, a split expense says what its part is.
    var filter = ExpenseFilter()

    /// That of an expense that waits to be saved.
    static var waiting: HTML {
        row(id: HTML.newID, name: #"<span id="name-{id}" class="name" data-field="name" dir="auto"></span>"#)
    }

    private static var receiptMark: HTML {
        #"<span class="has-receipt" role="img" aria-label="\#(say: "Has a receipt")">\#(.icon("photos"))</span>"#
    }

    /// Each cell names itself to a screen reader.
    static func header(hasAccounts: Bool) -> HTML {
        let titles: [Message?] = ["Date", "Name", "Category", hasAccounts ? "Account" : nil, "Type", "Amount"]
        let cells = titles.compactMap(\.self).map { "<span>\($0)</span>" as HTML }
        return #"<div id="columns" class="columns" aria-hidden="true">\#(cells)</div>"#
    }

    func html(of expense: Expense) throws -> HTML {
        let context = store.context
        let id = expense.id.uuidString
        let kind = expense.kind == .spending ? nil : expense.kind.label.description
        let charged = expense.charged?.magnitude.formatted(in: context.locale)
        let categories = share(of: expense) ?? expense.categoryNames
        let type = expense.type.asExpenseType.description
        let payer = roster[expense.payerID]
        let details = [
            showsDay ? expense.date.label(in: context) : nil, categories,
            expense.type == setup.types.first ? nil : type, kind, expense.account, charged, payer?.name,
        ]
        var texts = try Expense.fields.texts(of: ExpenseDraft(expense), for: store)
        texts["name"] = nil
        let figure = expense.figure(in: context.locale)
        let style = "\(expense.size.rawValue) \(expense.kind.rawValue)"
        let none: Message = "none"
        let cell = { (field: String, text: String?, style: String) -> HTML in
            let label = Expense.fields.parameters[field].label
            let spoken = text ?? none.description
            return """
                <button id="\(field)-\(id)" class="cell \(style)" tabindex="-1" data-cell="\(field)" \
                aria-label="\(label): \(spoken)">\(text ?? "")</button>
                """
        }
        let cells = [
            cell("category", [categories, kind].sentence(), ""),
            hasAccounts ? cell("account", expense.account, "") : "",
            cell("type", type, ""),
            cell("amount", [figure, charged].sentence(), "figure \(style)"),
        ]
        let name: HTML = """
            <span id="name-\(id)" class="name" data-field="name" data-value="\(expense.name)" \
            dir="auto">\(expense.title)</span>
            """
        let marks = [expense.receipts.isEmpty ? nil : Self.receiptMark, payer.map(Self.mark(ofPayer:))].compactMap(
            \.self)
        return Self.row(
            id: id, fields: [.fields(texts, of: Expense.fields.parameters)],
            series: setup.series(of: expense.parts[0].category),
            name: name, details: details.sentence() ?? "",
            amount: #"\#(marks)<span class="amount \#(style)">\#(figure)</span>"#,
            before: cell("date", expense.date.label(in: context), ""), after: cells)
    }

    /// The table has no line of details to name the payer in.
    private static func mark(ofPayer person: Person) -> HTML {
        let label: Message = "Paid by \(person.name)"
        return #"<span class="payer" role="img" aria-label="\#(label)" title="\#(label)">\#(.avatar(person))</span>"#
    }

    private func share(of expense: Expense) -> String? {
        guard expense.isSplit, filter.category != nil, let part = filter.spending(of: [expense]).first else {
            return nil
        }
        return ("\(part.magnitude.formatted(in: store.context.locale)) of it" as Message).description
    }

    private static func row(
        id: String, fields: [Attribute] = [], series: Int? = nil, name: HTML, details: String = "",
        amount: HTML = #"<span class="amount" data-field="amount"></span>"#, before: HTML? = nil, after: [HTML] = []
    ) -> HTML {
        """
        <li id="row-\(id)" class="row entry" data-record="\(id)" data-url="/api/v1/expenses/\(id)"\(fields)>\(before)\
        <button id="edit-\(id)" class="row-main" data-edit="expense-sheet">\(Chart.dot(series: series))\
        <span class="words">\(name)<span class="detail">\(details)</span></span>\(amount)</button>\(after)</li>
        """
    }
}
