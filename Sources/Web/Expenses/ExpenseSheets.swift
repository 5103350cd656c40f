import Expenses
import Foundation
import Household

enum ExpenseSheets {
    /// The sheets that add and edit an expense, and the row of one that waits to be saved.
    static func html(setup: ExpenseSetup, currency: Currency) -> HTML {
        let fields = { (isNew: Bool) -> HTML in
            let currencies = HTML.options(Currency.choices, selected: currency.rawValue)
            let declared = Expense.fields.parameters
            let categories = [Choice("", isNew ? "Automatic" : "None")] + setup.categoryOptions
            let details = HTML.controls(
                declared.except("name", "amount", "currency"),
                own: [
                    "category": .select(declared["category"], options: categories, [.data(.omitEmpty)]),
                    "type": .select(declared["type"], options: setup.types.map(Choice.init(name:))),
                ])
            return """
                <div class="group"><div class="amount-entry">\
                <input name="amount" inputmode="decimal" aria-label="Amount" placeholder="0" autocomplete="off" \
                enterkeyhint="next" \
                required pattern=".*\\d.*" title="Such as 4.50 or 4,50"\(if: isNew, " autofocus")>\
                <select name="currency" aria-label="Currency">\(currencies)</select></div>
                <input class="field" name="name" aria-label="Name" placeholder="What for?" dir="auto" \
                autocomplete="off" \
                enterkeyhint="done" required pattern=".*\\S.*" \
                title="A name cannot be blank."\(if: isNew, #" list="known-names""#)></div>
                \(.group(nil, details))
                """
        }
        let new = HTML.createSheet(
            id: "new-expense-sheet", title: "New expense", intent: "POST /api/v1/expenses", inserts: "expense-template",
            fields: fields(true))
        let edit = HTML.editSheet(
            id: "expense-sheet", title: "Edit expense", fields: fields(false), deleteTitle: "Delete expense")
        return """
            \(new)\(edit)
            <datalist id="known-names"></datalist>
            <template id="expense-template">\(row(id: HTML.newID))</template>
            """
    }

    static func row(of expense: Expense, showsDay: Bool, setup: ExpenseSetup, in store: ScopedStore) throws -> HTML {
        let context = store.context
        let isReceived = expense.amount.minorUnits < 0
        let details = [
            showsDay ? expense.date.label(in: context) : nil, expense.category,
            expense.type == setup.types.first ? nil : expense.type,
            expense.kind == .spending ? nil : expense.kind.label.description,
        ]
        var texts = try Expense.fields.texts(of: ExpenseDraft(expense), for: store)
        texts["name"] = nil
        return row(
            id: expense.id.uuidString, fields: [.fields(texts, of: Expense.fields.parameters)],
            series: setup.series(of: expense.category), name: expense.name,
            details: details.sentence() ?? "",
            amount:
                """
                <span class="amount \(expense.size.rawValue) \(expense.kind.rawValue)">\(isReceived ? "+" : "")\
                \(expense.amount.magnitude.formatted(in: context.locale))</span>
                """
        )
    }

    private static func row(
        id: String, fields: [Attribute] = [], series: Int? = nil, name: String = "", details: String = "",
        amount: HTML = #"<span class="amount" data-field="amount"></span>"#
    ) -> HTML {
        """
        <li id="row-\(id)" class="row entry" data-record="\(id)" data-url="/api/v1/expenses/\(id)"\(fields)>\
        <button id="edit-\(id)" class="row-main" data-edit="expense-sheet">\(Chart.dot(series: series))\
        <span class="words"><span id="name-\(id)" class="name" data-field="name" dir="auto">\(name)</span>\
        <span class="detail">\(details)</span></span>\(amount)</button></li>
        """
    }
}
