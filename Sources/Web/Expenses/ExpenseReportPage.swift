import Expenses
import Foundation
import Household

/// A month in charts, each of which opens down to its rows.
struct ExpenseReportPage {
    private let context: DeviceContext
    private let month: Month
    private let setup: ExpenseSetup
    private let reports: [MonthReport]
    private let heading: HTML

    init(_ visit: Visit) throws {
        let model = try visit.expenses()
        context = visit.context
        month = try visit.month()
        setup = try model.setup()
        reports = try model.reports(for: month)
        heading = try visit.expenseHeading(current: "/expenses/report", month: month)
    }

    func page() -> Page {
        let content: HTML = """
            \(heading)
            <div class="period">\(.monthStepper(month, in: context) { "/expenses/report?month=\($0)" })\
            <a class="text-button" href="/expenses/year?year=\(month.firstDay.year)">\
            \(say: "All of \(month.firstDay.year)")</a></div>
            \(reports.map(html))
            """
        return Page(
            tab: .expenses, title: "Spending in \(month.label(in: context))",
            source: "/expenses/report?month=\(month)", content: content)
    }

    /// The month's total against its budget.
    static func summary(of report: MonthReport, in context: DeviceContext) -> HTML {
        let locale = context.locale
        // A few days are no match for a whole month.
        let isUnderWay = report.month == Month(of: context.today) && report.change.minorUnits < 0
        let before: Message = "The month before: \(report.lastMonth.formatted(in: locale))"
        let standing = report.total.standing(in: locale).map { text -> HTML in
            """
            \(ShareBars([report.total], locale: locale).meter(of: report.total, series: nil))\
            <p class="detail\(if: report.total.isOverBudget, " danger")">\(text)</p>
            """
        }
        return """
            <p class="big-figure" data-total>\(report.total.spent.formatted(in: locale))</p>
            <p class="detail">\(isUnderWay ? before : report.comparison(in: locale))</p>\(standing)\
            \(report.omission(in: locale).map { #"<p class="detail">\#($0).</p>"# as HTML })
            """
    }

    private func html(of report: MonthReport) -> HTML {
        let link = { (name: String, value: String) in
            "/expenses".withQuery([
                "month": month.description, name: value, "currency": reports.count > 1 ? report.currency.rawValue : nil,
            ])
        }
        let categoryLink = { (share: MonthReport.Share) in link("category", share.name ?? ExpenseFilter.noCategory) }
        let parts = report.categories.map { share in
            Chart.Part(
                value: Double(share.spent.minorUnits), series: series(of: share),
                title: "\(share.categoryTitle): \(text(share.spent))", link: categoryLink(share))
        }
        let income: HTML =
            #"<a class="detail" href="\#(link("kind", "income"))">\#(say: "Income: \(text(report.income))")</a>"#
        let bars = ShareBars(report.categories + report.types + report.payees + report.payers, locale: context.locale)
        let categories = report.categories.map { share in
            bars.row(share, title: share.categoryTitle, series: series(of: share), link: categoryLink(share))
        }
        let types = report.types.map { share in
            bars.row(share, title: share.typeTitle, series: nil, link: link("type", share.name ?? ""))
        }
        let payees = report.payees.map { share in
            bars.row(share, title: share.title, series: nil, link: link("payee", share.name ?? ""))
        }
        let payers = bars.payers(report.payers) { link("paidBy", $0) }
        let others: HTML = """
            \(payers)\
            \(if: !types.isEmpty, .group("By type", types))\(if: payees.count > 1, .group("Top payees", payees))
            """
        return """
            <section id="report-\(report.currency.rawValue)">
            <div class="group panel summary"><div>\
            <h2 class="detail">\(say: reports.count > 1 ? "Spent in \(report.currency.rawValue)" : "Spent")</h2>
            \(Self.summary(of: report, in: context))\(if: report.income.minorUnits != 0, income)</div>\
            \(Chart.ring(parts, label: "Shares of the categories"))</div>
            \(.panes([categories.isEmpty ? "" : .group("By category", categories), others]))
            <h2 class="group-title">\(say: "Twelve months")</h2>\
            <div class="group panel">\(trend(of: report))</div></section>
            """
    }

    private func series(of share: MonthReport.Share) -> Int { setup.drawnSeries(of: share.name) }

    private func trend(of report: MonthReport) -> HTML {
        let columns = zip(-11...0, report.trend).map { offset, spent in
            var column = Chart.Column(month.adding(offset), amount: spent, in: context)
            column.link = "/expenses?month=\(month.adding(offset))"
            column.isCurrent = offset == 0
            return column
        }
        return Chart.columns(
            columns, label: "Spending in twelve months", goal: report.total.budget.map { Double($0.minorUnits) })
    }

    private func text(_ money: Money) -> String { money.formatted(in: context.locale) }
}
