import Expenses
import Foundation
import Household

/// What may count twice, and what has no category, by payee.
enum ReviewPage {
    /// The next ones move up as these are dealt with.
    private static let shownCount = 50

    static func page(for visit: Visit) throws -> Page {
        let model = try visit.expenses()
        let setup = try model.setup()
        let offers = try model.offers(limit: shownCount)
        let payees = try model.unsortedPayees(limit: shownCount)
        let remembers = HTML.toggle(
            "Remember for the future", name: "remembers", [.id("remembers"), .checked, .data(.keep)])
        let sorting: HTML = """
            <section id="unsorted"><h2 class="group-title"><span>Without a category</span>\
            <span data-total>\(try model.unsortedPayeeCount().counting("payee"))</span></h2><div class="group">\(remembers)</div>
            <ul class="group" data-rows>\(payees.map { row(of: $0, setup: setup, in: visit.context) })</ul></section>
            """
        let done = HTML.emptyState(
            icon: "check", title: "All sorted", advice: "Every expense has a category, and counts once.")
        let content: HTML = """
            \(try visit.expenseHeading(current: "/expenses/review"))
            <section id="offers">\(offers.map { html(of: $0, in: visit.context) })</section>
            \(if: !payees.isEmpty, sorting)\(if: payees.isEmpty && offers.isEmpty, done)
            """
        let fields: HTML = """
            \(.nameField(placeholder: "Payee"))\(.hidden("payee"))\
            \(.group(nil, [.input("Category", name: "category", [.placeholder("A new one, or none"), .data(.omitEmpty)])]))
            """
        return Page(
            tab: .expenses, title: "Review", source: "/expenses/review", content: content,
            extras: .createSheet(id: "payee-sheet", title: "Payee", intent: "POST /api/v1/payees", fields: fields),
            script: "review.js")
    }

    private static func html(of offer: Pairing, in context: DeviceContext) -> HTML {
        let url = "/api/v1/expense-review/\(offer.id)"
        let (yes, no): (Message, Message) =
            offer.kind == .match ? ("Same payment", "Keep both") : ("Transfer", "No transfer")
        return """
            <div id="offer-\(offer.id)"><h2 class="group-title">\(offer.question)</h2><div class="group">\
            \([offer.first, offer.second].map { HTML.briefRow(of: $0, in: context) })\
            <p class="field answers"><button class="button"\([.sends("POST", url + "/decline"), .toast])>\(no)</button>\
            <button class="button primary"\([.sends("POST", url + "/accept"), .toast])>\(yes)</button></p></div></div>
            """
    }

    private static func row(of payee: UnsortedPayee, setup: ExpenseSetup, in context: DeviceContext) -> HTML {
        let latest = payee.examples[0]
        let figures = payee.examples.map { $0.figure(in: context.locale) }.joined(separator: ", ")
        let detail = Message(joining: [payee.count.counting("expense"), Message(verbatim: figures)])
        let suggestion = payee.suggestion.map { name -> HTML in
            #"<button class="text-button" data-payee="\#(payee.name)" value="\#(name)">\#(name)?</button>"#
        }
        let rename = Attribute.fields(["name": payee.name, "payee": payee.name])
        let link = "/expenses".withQuery(["payee": payee.name, "within": "all"])
        return """
            <li id="row-\(latest.id)" class="field payee" data-record="\(latest.id)">\
            <a class="words" href="\(link)"><span dir="auto">\(payee.name)</span>\(.detail(detail))</a>\(suggestion)\
            <select id="category-\(latest.id)" name="category" aria-label="Category of \(payee.name)" data-payee="\(payee.name)">\
            \(HTML.options([Choice("", "Choose…")] + setup.categoryOptions))</select>\
            <button class="icon-button" data-create="payee-sheet"\([rename]) aria-label="Rename \(payee.name)" \
            title="Rename, or give a new category">\(.icon("pencil"))</button></li>
            """
    }
}
