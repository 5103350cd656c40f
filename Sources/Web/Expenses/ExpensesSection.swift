import Expenses
import HTTP
import Household

extension Tab {
    static let expenses = Tab(name: "expenses", title: "Expenses", path: "/expenses", icon: "expenses", key: "e")
}

struct ExpensesSection: WebSection {
    let tab = Tab.expenses
    let api = Endpoint.expenses
    let styles = ["expenses"]
    let pages: [WebRoute] = [
        .page("/expenses") { visit in try ExpenseListPage(visit).page() },
        .page("/expenses/report") { visit in try ExpenseReportPage(visit).page() },
        .page("/expenses/setup", ExpenseSetupPage.page),
    ]

    func today(for visit: Visit) throws -> TodayPart {
        let summaries = try visit.expenses().today().map { ExpenseReportPage.summary(of: $0, in: visit.context.locale) }
        return TodayPart(tile: .tile("This month", of: tab, to: "/expenses/report", "\(summaries)"))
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
}

extension HTML {
    /// The title of the expense pages, and the way between them.
    static func expenseHeading(current path: String, month: Month?) -> HTML {
        let links: [(title: Message, path: String)] = [
            ("List", "/expenses"), ("Report", "/expenses/report"), ("Budgets", "/expenses/setup"),
        ]
        return "\(heading("Expenses"))\(segments(links, current: path, query: ["month": month?.description]))"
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

    var categoryOptions: [Choice] { categories.map { Choice(name: $0.name) } }
}
