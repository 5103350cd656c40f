import Expenses
import Household

extension Command {
    private static let year = Option(name: "--year", value: "YYYY", help: "A whole year, by month and category")
    private static let category = Option(name: "--category", value: "C", help: "With --year, this category's months")

    static let expenseReport = Command(
        "expense report", "Show a month's spending against its budgets, or a year's",
        options: [.month, year, category],
        examples: [
            "expense report", "expense report --month 2027-03", "expense report --year 2026 --category Groceries",
        ]
    ) { call in
        let model = try call.expenses()
        let printer = ReportPrinter(terminal: call.terminal, context: call.context)
        try call.refuseBlank([year, category])
        guard let year = try call[year].map(Month.year(typed:)) else {
            guard !call.has(category) else { throw call.usageError("--category needs --year.") }
            let reports = try model.reports(for: call[.month].map(Month.init(typed:)) ?? Month(of: call.context.today))
            return try call.show(reports.map(ReportListing.init)) { printer.print(reports, printer.printMonth) }
        }
        guard !call.has(.month) else { throw call.usageError("Give either --month or --year.") }
        let reports = try model.reports(forYear: year)
        try call.show(reports.map { try YearListing($0, model: model) }) {
            try printer.print(reports) { report in
                guard let name = call[category] else {
                    return printer.printYear(report, balances: try model.balances(beside: report))
                }
                printer.printTrend(of: name, in: report)
            }
        }
    }
}

private struct ReportPrinter {
    let terminal: Terminal
    let context: DeviceContext

    func print<Report>(_ reports: [Report], _ print: (Report) throws -> Void) rethrows {
        for (offset, report) in reports.enumerated() {
            if offset > 0 { terminal.print("") }
            try print(report)
        }
    }

    func printMonth(_ report: MonthReport) {
        let locale = context.locale
        terminal.print(terminal.text("\(report.month.label(in: context)): \(text(report.total.spent)) spent", .bold))
        let income: Message? = report.income.minorUnits == 0 ? nil : "\(text(report.income)) income"
        let remarks = [
            report.comparison(in: locale), report.total.standing(in: locale), income, report.omission(in: locale),
        ]
        terminal.print(Message(joining: remarks).description)
        terminal.printBars("By category", report.categories.map(bar))
        terminal.printBars("By type", report.types.map(bar))
        printPayers(report.payers)
        terminal.printBars("Top payees", report.payees.map(bar))
        terminal.printBars(
            "Twelve months", zip(-11...0, report.trend).map { bar(report.month.adding($0).description, $1) })
    }

    func printYear(_ report: YearReport, balances: [(account: Account, months: [Money?])]) {
        terminal.print(terminal.text("\(report.year): \(text(report.spent.total)) spent", .bold))
        terminal.print("\(text(report.income.total)) income · \(text(report.saved)) left")
        if let omission = report.omission(in: context.locale) { terminal.print(omission.description) }
        let months = report.months.enumerated().map { offset, month in
            bar(month.description, report.spent.months[offset], remark: "\(text(report.income.months[offset])) income")
        }
        terminal.printBars("By month", months)
        terminal.printBars("By category", report.categories.map { bar($0.name ?? "No category", $0.total) })
        printPayers(report.payers)
        terminal.printBars("Top payees", report.payees.map(bar))
        for (account, amounts) in balances {
            terminal.printBars(
                "Balance of \(account.name)",
                zip(report.months, amounts).compactMap { month, amount in amount.map { bar(month.description, $0) } })
        }
    }

    func printTrend(of name: String, in report: YearReport) {
        let wanted = name == ExpenseFilter.noCategory ? "" : name
        guard let series = report.categories.first(where: { wanted.isSameName(as: $0.name ?? "") }) else {
            return terminal.print("Nothing was spent on \(name.quoted) in \(report.currency) in \(report.year).")
        }
        terminal.print(
            terminal.text("\(report.year): \(text(series.total)) spent on \(series.name ?? "no category")", .bold))
        terminal.printBars("By month", zip(report.months, series.months).map { bar($0.description, $1) })
    }

    private func printPayers(_ shares: [MonthReport.Share]) {
        terminal.printBars("Paid by", shares.map { bar($0.payerTitle.description, $0.spent) })
    }

    private func bar(_ share: MonthReport.Share) -> Terminal.Bar {
        bar(share.title.description, share.spent, remark: share.standing(in: context.locale))
    }

    private func bar(_ title: String, _ money: Money, remark: Message? = nil) -> Terminal.Bar {
        Terminal.Bar(title: title, value: Double(money.minorUnits), figure: text(money), remark: remark?.description)
    }

    private func text(_ money: Money) -> String { money.formatted(in: context.locale) }
}
