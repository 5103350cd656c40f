import Expenses
import HTTP
import Household

extension Tab {
    static let expenses = Tab(name: "expenses", title: "Expenses", path: "/expenses", icon: "expenses", key: "e")
}

struct ExpensesSection: WebSection {
    let tab = Tab.expenses
    let api = Endpoint.expenses
    let styles = ["expenses", "ledger", "reports"]
    let pages: [WebRoute] = [
        .page("/expenses") { visit in try ExpenseListPage(visit).page() },
        .page("/expenses/report") { visit in try ExpenseReportPage(visit).page() },
        .page("/expenses/year") { visit in try YearReportPage(visit).page() },
        .page("/expenses/setup") { visit in try ExpenseSetupPage(visit).page() },
        .page("/expenses/rules/{id}", RulePage.page),
        .page("/expenses/review", ReviewPage.page),
        .page("/expenses/accounts", AccountsPage.page),
        .page("/expenses/accounts/{id}") { visit in try AccountPage(visit).page() },
        .page("/expenses/bills", BillsPage.page),
        .page("/expenses/{id}") { visit in try ExpensePage(visit).page() },
    ]

    func today(for visit: Visit) throws -> TodayPart {
        let summaries = try visit.expenses().today().map { ExpenseReportPage.summary(of: $0, in: visit.context.locale) }
        return TodayPart(
            tile: .tile("This month", of: tab, to: "/expenses/report", "\(summaries)"),
            later: BillsPage.coming(try visit.expenses().comingBills(), in: visit.context))
    }

    func settingsRows(for visit: Visit) throws -> [HTML] {
        let currency = try visit.expenses().currency()
        let field = Expense.fields.parameters["currency"]
        return [
            .preference(field, options: Currency.choices, selected: currency.rawValue, savedTo: ExpenseSetupPage.api)
        ]
    }

    func offlinePages(for visit: Visit) throws -> [Page] { [try ExpenseListPage(visit).page()] }

    func path(to hit: SearchHit) -> String? {
        if hit.kind == .account { return "/expenses/accounts/\(hit.id)" }
        if hit.kind == .bill { return "/expenses/bills#edit-\(hit.id)" }
        guard hit.kind == .expense, let day = hit.day else { return nil }
        return "/expenses?month=\(Month(of: day))&rows=100000#edit-\(hit.id)"
    }
}

extension Visit {
    func expenses() throws -> ExpensesModel { try app() }

    /// The month that `?month=` names, or else this one.
    func month() throws -> Month {
        guard let text = request.query["month"], !text.isEmpty else { return Month(of: context.today) }
        return try Month(typed: text)
    }

    /// The year that `?year=` names, or else that of ``month()``.
    func year() throws -> Int { try number("year", in: 1...9999) ?? month().firstDay.year }

    /// The title of the expense pages, and the way between them. Those about accounts show once there is one.
    func expenseHeading(current path: String, month: Month? = nil) throws -> HTML {
        var links: [(title: Message, path: String)] = [
            ("List", "/expenses"), ("Report", "/expenses/report"), ("Budgets", "/expenses/setup"),
        ]
        let later: [(title: Message, path: String)] = [
            ("Accounts", "/expenses/accounts"), ("Review", "/expenses/review"),
        ]
        let hasAccounts = try expenses().hasAccounts()
        links += later.filter { hasAccounts || $0.path == path }
        let segments = HTML.segments(links, current: path, query: ["month": month?.description])
        return #"<div id="expense-heading" class="expense-heading">\#(.heading("Expenses"))\#(segments)</div>"#
    }
}

extension HTML {
    /// For the pages that lie under the main ones, since a wide screen has no way back in its toolbar.
    static func wayBack(_ back: (title: Message, path: String)) -> HTML {
        #"<a id="way-back" class="way-back wide-only" href="\#(back.path)">\#(icon("back"))\#(back.title)</a>"#
    }

    /// Side by side on a wide screen.
    static func panes(_ parts: [HTML]) -> HTML {
        #"<div class="panes">\#(parts.map { "<div>\($0)</div>" as HTML })</div>"#
    }

    /// A row with words on the left and a figure on the right.
    static func figureRow(_ title: String, detail: HTML? = nil, figure: String, link: String? = nil) -> HTML {
        let content: HTML = """
            <span class="words"><span dir="auto">\(title)</span>\(detail)</span>\
            <span class="amount" data-total>\(figure)</span>
            """
        guard let link else { return #"<div class="field worded">\#(content)</div>"# }
        return #"<a class="field worded" href="\#(link)">\#(content)</a>"#
    }

    static func detail(_ text: Message?, isWarning: Bool = false) -> HTML {
        text.map { #"<span class="detail\#(if: isWarning, " danger")">\#($0)</span>"# } ?? ""
    }

    static func monthStepper(_ month: Month, in context: DeviceContext, link: (Month) -> String) -> HTML {
        stepper(
            month.label(in: context), earlier: ("Previous month", link(month.adding(-1))),
            later: ("Next month", link(month.adding(1))))
    }
}

extension ExpenseSetup {
    /// A category keeps its colour from page to page.
    func series(of category: String?) -> Int? { categories.firstIndex { $0.name == category } }

    /// The same in a chart, where expenses without a category need a colour too.
    func drawnSeries(of category: String?) -> Int { series(of: category) ?? Chart.seriesCount - 1 }

    var categoryOptions: [Choice] { categories.map { Choice(name: $0.name) } }
}

extension [Account] {
    var options: [Choice] { map { Choice(name: $0.name) } }
}
