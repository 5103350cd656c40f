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
        let text = { (money: Money) in money.formatted(in: context.locale) }
        let bar = { (title: String, money: Money, remark: Message?) in
            Terminal.Bar(
                title: title, value: Double(money.minorUnits), figure: text(money), remark: remark?.description)
        }
        let shareBar = { (share: MonthReport.Share) in
            bar(share.title.description, share.spent, share.standing(in: context.locale))
        }
        for report in reports {
            terminal.print(
                terminal.text("\(report.month.label(in: context)): \(text(report.total.spent)) spent", .bold))
            let income: Message? = report.income.minorUnits == 0 ? nil : "\(text(report.income)) income"
            let remarks = [report.comparison(in: context.locale), report.total.standing(in: context.locale), income]
            terminal.print(Message(joining: remarks).description)
            terminal.printBars("By category", report.categories.map(shareBar))
            terminal.printBars("By type", report.types.map(shareBar))
            let months = zip(-11...0, report.trend).map { offset, spent in
                bar(report.month.adding(offset).description, spent, nil)
            }
            terminal.printBars("Twelve months", months)
            if report != reports.last { terminal.print("") }
        }
    }
}
