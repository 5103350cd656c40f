import Expenses
import Foundation
import HTTP
import Household
import KeepsakeApps

/// One month's expenses, or those that a search finds in any month.
struct ExpenseListPage {
    private static let filterNames = ["category", "type", "kind", "currency", "sort", "sections"]

    private let visit: Visit
    private let model: ExpensesModel
    private let setup: ExpenseSetup
    private let query: [String: String]
    private var filter: ExpenseFilter

    init(_ visit: Visit) throws {
        self.visit = visit
        model = try visit.expenses()
        setup = try model.setup()
        let query = visit.request.query.filter {
            (Self.filterNames + ["month", "search"]).contains($0.key) && !$0.value.isEmpty
        }
        self.query = query
        filter = try ExpenseFilter { query[$0] }
        filter.month = filter.text == nil ? try visit.month() : nil
    }

    func page() throws -> Page {
        let all = try model.expenses(matching: filter)
        let shown = try all.prefix(visit.rowCount())
        let stepper = filter.month.map { month in
            HTML.monthStepper(month, in: visit.context) {
                "/expenses".withQuery(query.merging(["month": $0.description]) { $1 })
            }
        }
        let content: HTML = """
            \(.expenseHeading(current: "/expenses", month: filter.month))
            \(filters)
            <div id="period">\(stepper)<p class="period-total" data-total>\(all.count.counting("expense"))\
            \(if: !total(of: all).isEmpty, " · \(total(of: all)) spent")</p></div>
            <ul id="new-rows" class="group rows" data-rows="expense-template" aria-label="Waiting to be saved"></ul>
            <div id="sections">\(try sections(of: all, showing: shown.count))</div>
            \(if: shown.count < all.count, .more)\(all.isEmpty ? try emptyState() : nil)
            \(.floatingButton("Add expense", [.data(.create, "new-expense-sheet")]))
            \(selectionBar)
            """
        let menu = HTML.menu(
            label: "Expense actions",
            items: [
                .menuItem("Recategorise…", icon: "check", [.data(.select)], isEnabled: !all.isEmpty),
                .menuLink("Import a statement", icon: "import", to: "/files"),
                .menuDownload("Export as CSV", icon: "export", to: "/api/v1/exports/expenses-csv"),
            ])
        return Page(
            tab: .expenses, title: "Expenses", source: "/expenses".withQuery(query), content: content, tools: menu,
            extras: ExpenseSheets.html(setup: setup, currency: try model.currency()), script: "expenses.js")
    }

    private func sections(of all: [Expense], showing count: Int) throws -> [HTML] {
        let store = try visit.household().store
        let grouping = Grouping(isByType: query["sections"] == "type", order: filter.order)
        var sections: [HTML] = []
        var room = count
        for section in grouping.sections(of: all, in: visit.context) where room > 0 {
            let rows = try section.expenses.prefix(room).map { expense in
                try ExpenseSheets.row(of: expense, showsDay: grouping != .byDay, setup: setup, in: store)
            }
            room -= rows.count
            let heading = section.title.map { title -> HTML in
                #"<h2 class="group-title"><span>\#(title)</span> <span data-total>\#(total(of: section.expenses))</span></h2>"#
            }
            sections.append(
                """
                <section id="section-\(section.key.percentEncoded)">\(heading)\
                <ul class="group rows" data-rows>\(rows)</ul></section>
                """)
        }
        return sections
    }

    private func total(of expenses: [Expense]) -> String {
        expenses.spending.map { $0.formatted(in: visit.context.locale) }.joined(separator: " and ")
    }

    private var filters: HTML {
        let select = { (title: Message, name: String, options: [Choice]) in
            HTML.select(title, name: name, options: options, selected: query[name])
        }
        let all = [Choice("", "All")]
        let types = (setup.types + [filter.type].compactMap(\.self)).distinct(by: \.self)
        let orders = ExpenseFilter.Order.allCases.map { Choice($0 == .date ? "" : $0.rawValue, $0.label) }
        let selects = [
            select(
                "Category", "category", all + setup.categoryOptions + [Choice(ExpenseFilter.noCategory, "No category")]),
            select("Type", "type", all + types.map(Choice.init(name:))),
            select("Kind", "kind", all + Expense.Kind.choices),
            select("Sort by", "sort", orders),
            select("Sections", "sections", [Choice("", "By day"), Choice("type", "By type")]),
        ]
        let category = filter.category.map { name in name.isEmpty ? "No category" : Message(verbatim: name) }
        let active = [category?.description, filter.type, filter.kind?.label.description, filter.currency?.rawValue]
            .sentence()
        let showAll: HTML = #"<a href="\#("/expenses".withQuery(["month": query["month"]]))">Show all</a>"#
        return """
            <form id="filters" class="filters" data-filters role="search">\
            \(.searchField("Search all months", name: "search", value: filter.text))
            <button type="button" class="icon-button" popovertarget="filter-menu" aria-label="Filter and sort" \
            title="Filter and sort">\(.icon("filter"))</button>
            <div id="filter-menu" class="menu form-menu" popover>\(selects)</div></form>
            \(active.map { #"<p id="active-filters" class="active-filters">\#($0) \#(showAll)</p>"# as HTML })
            """
    }

    private var selectionBar: HTML {
        var matching: [String: String?] = query
        matching["month"] = filter.month?.description
        matching["limit"] = "1000"
        let options = HTML.options(setup.categoryOptions + [Choice("", "No category")])
        return """
            <form id="selection" class="selection" data-selection>
            <button type="button" class="text-button" \
            data-select-all="\("/api/v1/expenses".withQuery(matching))">All</button>
            <select name="category" aria-label="New category">\(options)</select>
            <button id="apply-selection" class="button primary" data-keep>Move</button>
            <button type="button" class="text-button" data-select>Cancel</button></form>
            """
    }

    private func emptyState() throws -> HTML {
        guard let latest = try model.latestMonth() else {
            return .emptyState(
                icon: "expenses", title: "No expenses yet",
                advice: "Add the first one, or import your bank's statement from the menu.")
        }
        let link: HTML = """
            <a class="button" href="/expenses?month=\(latest.description)">Go to \(latest.label(in: visit.context))</a>
            """
        return .emptyState(
            icon: "search", title: "Nothing here", advice: "No expense fits this month and these filters.",
            action: filter.month == latest ? nil : link)
    }
}
