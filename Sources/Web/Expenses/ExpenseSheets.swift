import Expenses
import Foundation
import Household

/// The sheets that add and edit expenses. Until there is an account, they have nothing that is about banks.
struct ExpenseSheets {
    let setup: ExpenseSetup
    let accounts: [Account]
    let roster: Roster
    let currency: Currency

    private var declared: [Parameter] { Expense.fields.parameters }

    /// With the row of an expense that waits to be saved.
    var new: HTML {
        let sheet = HTML.createSheet(
            id: "new-expense-sheet", title: "New expense", intent: "POST /api/v1/expenses", inserts: "expense-template",
            fields: fields(isNew: true))
        return """
            \(sheet)<datalist id="known-names"></datalist>
            <template id="expense-template">\(ExpenseRow.waiting)</template>
            """
    }

    /// - Parameter hasLink: Whether it leads on to the expense's own page.
    func edit(hasLink: Bool) -> HTML {
        let link = HTML.linkRow("Split, receipts and more", icon: "more", to: "/expenses", [.id("expense-link")])
        let more = HTML.group(nil, [Self.receiptPicker("Add a receipt", icon: "photos"), link])
        return .editSheet(
            id: "expense-sheet", title: "Edit expense", fields: "\(fields(isNew: false))\(if: hasLink, more)",
            deleteTitle: "Delete expense")
    }

    /// For the expenses that are selected.
    var many: HTML {
        let asItIs = [Choice("", "Leave as it is")]
        let none = Choice(ExpenseFilter.noCategory, "None")
        let selects = [
            HTML.select(declared["kind"], options: asItIs + Expense.Kind.choices),
            accounts.isEmpty ? "" : .select(declared["account"], options: asItIs + accounts.options + [none]),
            .select(declared["type"], options: asItIs + setup.typeOptions),
            roster.hasSeveral ? .select(declared["paidBy"], options: asItIs + roster.choices + [none]) : "",
        ]
        return .sheet(
            id: "many-sheet", title: "Edit the selected", cancel: .cancel, confirm: "Apply",
            fields: .group(nil, selects))
    }

    /// A phone offers its camera beside its files. With `usesCamera` it opens the camera at once.
    static func receiptPicker(_ title: Message, icon: String, usesCamera: Bool = false) -> HTML {
        let source: HTML =
            usesCamera ? #"accept="image/*" capture="environment""# : #"accept="image/*,application/pdf" multiple"#
        return """
            <label class="field action picker\(if: usesCamera, " touch-only")">\(.icon(icon))\(title)\
            <input class="unseen" type="file" \(source) data-receipt></label>
            """
    }

    private func fields(isNew: Bool) -> HTML {
        let currencies = HTML.options(Currency.choices, selected: currency.rawValue)
        let categories = [Choice("", isNew ? "Automatic" : "None")] + setup.categoryOptions
        let charged = HTML.input(
            "Charged in \(currency)", name: "charged",
            [.keyboard(.decimal), .placeholder("Not known"), .data(.omitEmpty)])
        let details = HTML.controls(
            declared.except("name", "amount", "currency", "charged"),
            own: [
                "category": .select(declared["category"], options: categories, [.data(.omitEmpty)]),
                "type": .select(declared["type"], options: setup.typeOptions),
                "account": accounts.isEmpty ? "" : accountSelect,
                "paidBy": .personSelect(declared["paidBy"], among: roster, selected: isNew ? roster.askerID : nil),
                "payee": accounts.isEmpty || isNew ? "" : .input("Payee", name: "payee", [.placeholder("As the name")]),
            ])
        return """
            <div class="group"><div class="amount-entry">\
            <input name="amount" inputmode="decimal" aria-label="\(say: "Amount")" placeholder="0" autocomplete="off" \
            enterkeyhint="next" \
            required pattern=".*\\d.*" title="\(say: "Such as 4.50, 4,50 or 12.50+3.20")"\(if: isNew, " autofocus")>\
            <button type="button" class="icon-button plus touch-only" aria-label="\(say: "Plus")">\
            \(.icon("plus"))</button>\
            <select name="currency" aria-label="\(say: "Currency")">\(currencies)</select></div>
            <input class="field" name="name" aria-label="\(say: "Name")" placeholder="\(say: "What for?")" dir="auto" \
            autocomplete="off" \
            enterkeyhint="done" required pattern=".*\\S.*" \
            title="\(say: "A name cannot be blank.")"\(if: isNew, #" list="known-names""#)>\(charged)</div>
            \(.group(nil, details))
            """
    }

    /// Each option has its account's currency.
    private var accountSelect: HTML {
        let options = accounts.map { account -> HTML in
            #"<option value="\#(account.name)" data-value="\#(account.currency.rawValue)">\#(account.name)</option>"#
        }
        return """
            <label class="field"><span>\(declared["account"].label)</span><select name="account" data-omit-empty>\
            <option value="">\(say: "None")</option>\(options)</select></label>
            """
    }
}
