import Expenses
import Foundation
import Household

/// A month in charts, each of which opens down to its rows.
struct ExpenseReportPage {
    private let context: DeviceContext
    private let month: Month
    private let setup: ExpenseSetup
    private let reports: [MonthReport]

    init(_ visit: Visit) throws {
        let model = try visit.expenses()
        context = visit.context
        month = try visit.month()
        setup = try model.setup()
        reports = try model.reports(for: month)
    }

    func page() -> Page {
        let content: HTML = """
            \(.expenseHeading(current: "/expenses/report", month: month))
            \(.monthStepper(month, in: context) { "/expenses/report?month=\($0)" })
            \(reports.map(html))
            """
        return Page(
            tab: .expenses, title: "Spending in \(month.label(in: context))",
            source: "/expenses/report?month=\(month)", content: content)
    }

    /// The month's total against its budget.
    static func summary(of report: MonthReport, in locale: Locale) -> HTML {
        let standing = report.total.standing(in: locale).map { text -> HTML in
            """
            \(meter(of: report.total, against: report.total.spent, series: nil))\
            <p class="detail\(if: report.total.isOverBudget, " danger")">\(text)</p>
            """
        }
        return """
            <p class="big-figure" data-total>\(report.total.spent.formatted(in: locale))</p>
            <p class="detail">\(report.comparison(in: locale))</p>\(standing)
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
                title: "\(share.title): \(text(share.spent))", link: categoryLink(share))
        }
        let income: HTML = #"<a class="detail" href="\#(link("kind", "income"))">Income: \#(text(report.income))</a>"#
        let categories = report.categories.map { row($0, in: report, series: series(of: $0), link: categoryLink($0)) }
        let types = report.types.map { row($0, in: report, series: nil, link: link("type", $0.name ?? "")) }
        return """
            <section id="report-\(report.currency.rawValue)">
            <div class="group panel summary"><div>\
            <h2 class="detail">Spent\(if: reports.count > 1, " in \(report.currency.rawValue)")</h2>
            \(Self.summary(of: report, in: context.locale))\(if: report.income.minorUnits != 0, income)</div>\
            \(Chart.ring(parts, label: "Shares of the categories"))</div>
            \(if: !categories.isEmpty, .group("By category", categories))
            \(if: !types.isEmpty, .group("By type", types))
            <h2 class="group-title">Twelve months</h2><div class="group panel">\(trend(of: report))</div></section>
            """
    }

    private func series(of share: MonthReport.Share) -> Int { setup.series(of: share.name) ?? Chart.seriesCount - 1 }

    private func row(_ share: MonthReport.Share, in report: MonthReport, series: Int?, link: String) -> HTML {
        let standing = share.standing(in: context.locale).map { text -> HTML in
            #"<span class="detail\#(if: share.isOverBudget, " danger")">\#(text)</span>"#
        }
        return """
            <a class="field share" href="\(link)"><span dir="auto">\(share.title)</span>\
            <span class="amount" data-total>\(text(share.spent))</span>\
            \(Self.meter(of: share, against: report.total.spent, series: series))\(standing)</a>
            """
    }

    private static func meter(of share: MonthReport.Share, against total: Money, series: Int?) -> HTML {
        let whole = max(Double((share.budget ?? total).minorUnits), 1)
        return Chart.meter(
            Chart.Part(value: Double(share.spent.minorUnits) / whole, series: series), isOver: share.isOverBudget)
    }

    private func trend(of report: MonthReport) -> HTML {
        let columns = zip(-11...0, report.trend).map { offset, spent in
            let shown = month.adding(offset)
            return Chart.Column(
                label: shown.firstDay.formatted(in: context) { $0.month(.narrow) },
                title: "\(shown.label(in: context)): \(text(spent))",
                parts: [Chart.Part(value: Double(spent.minorUnits))],
                figure: Self.shortFigure(of: spent),
                link: "/expenses?month=\(shown)", isCurrent: offset == 0)
        }
        return Chart.columns(
            columns, label: "Spending in twelve months", goal: report.total.budget.map { Double($0.minorUnits) })
    }

    /// Such as 1.2K. Other languages' forms do not fit above a bar.
    private static func shortFigure(of money: Money) -> String {
        guard money.minorUnits > 0 else { return "" }
        let style = Decimal.FormatStyle(locale: Locale(identifier: "en")).notation(.compactName)
        return money.decimal.formatted(style.precision(.significantDigits(1...2)))
    }

    private func text(_ money: Money) -> String { money.formatted(in: context.locale) }
}
