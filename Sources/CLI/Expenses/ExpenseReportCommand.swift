import Expenses
import Household

extension Command {
    static let expenseReport = Command(
        "expense report", "Show a month's spending against its budgets, with the trend", options: [.month],
        examples: ["expense report", "expense report --month 2027-03"]
    ) { call in
        let context = call.context
        let terminal = call.terminal
        let reports = try call.expenses().reports(for: call[.month].map(Month.init(typed:)) ?? Month(of: context.today))
        guard !call.has(.json) else { return try call.show(reports.map(ReportListing.init), or: "") }
        let bar = { (title: String, money: Money, remark: String?) in
            Terminal.Bar(
                title: title, value: Double(money.minorUnits), figure: money.formatted(in: context.locale),
                remark: remark)
        }
        for report in reports {
            terminal.print(
                terminal.text(
                    "\(report.month.label(in: context)): \(report.total.spent.formatted(in: context.locale)) spent",
                    .bold))
            let income = report.income.minorUnits == 0 ? nil : "\(report.income.formatted(in: context.locale)) income"
            terminal.print(
                [report.comparison(in: context.locale), report.total.standing(in: context.locale), income].sentence()
                    ?? "")
            terminal.printBars(
                "By category", report.categories.map { bar($0.title, $0.spent, $0.standing(in: context.locale)) })
            terminal.printBars("By type", report.types.map { bar($0.title, $0.spent, nil) })
            terminal.printBars(
                "Twelve months", zip(-11...0, report.trend).map { bar(report.month.adding($0).description, $1, nil) })
            if report != reports.last { terminal.print("") }
        }
    }
}
