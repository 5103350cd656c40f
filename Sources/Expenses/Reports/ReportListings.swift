import Household

package struct ReportListing: Encodable, Sendable {
    struct Share: Encodable {
        let name: String?
        let spent: String
        let budget: String?
        let carried: String?

        init(_ share: MonthReport.Share) {
            name = share.name
            spent = share.spent.decimalText
            budget = share.budget?.decimalText
            carried = share.carried?.decimalText
        }
    }

    let month: String
    let currency: Currency
    let spent: String
    let lastMonth: String
    let income: String
    let budget: String?
    let categories: [Share]
    let types: [Share]
    let payees: [Share]
    let payers: [Share]
    /// By currency, the spending that has no amount in this one.
    let leftOut: [String: String]
    /// By `YYYY-MM`.
    let trend: [String: String]

    package init(_ report: MonthReport) {
        month = report.month.description
        currency = report.currency
        spent = report.total.spent.decimalText
        lastMonth = report.lastMonth.decimalText
        income = report.income.decimalText
        budget = report.total.budget?.decimalText
        categories = report.categories.map(Share.init)
        types = report.types.map(Share.init)
        payees = report.payees.map(Share.init)
        payers = report.payers.map(Share.init)
        leftOut = Dictionary(report.leftOut.map { ($0.currency.rawValue, $0.decimalText) }) { first, _ in first }
        let months = (-11...0).map { report.month.adding($0).description }
        trend = Dictionary(zip(months, report.trend.map(\.decimalText))) { _, later in later }
    }
}

package struct YearListing: Encodable, Sendable {
    struct MonthTotals: Encodable {
        let month: String
        let spent: String
        let income: String
    }

    struct Category: Encodable {
        let name: String?
        let spent: String
        /// Twelve, from January.
        let months: [String]
    }

    let year: Int
    let currency: Currency
    let spent: String
    let income: String
    let months: [MonthTotals]
    let categories: [Category]
    let payees: [ReportListing.Share]
    let payers: [ReportListing.Share]
    /// By account, the balance at the end of each month so far.
    let balances: [String: [String?]]

    package init(_ report: YearReport, model: ExpensesModel) throws {
        year = report.year
        currency = report.currency
        spent = report.spent.total.decimalText
        income = report.income.total.decimalText
        months = report.months.enumerated().map { offset, month in
            let (spent, income) = (report.spent.months[offset], report.income.months[offset])
            return MonthTotals(month: month.description, spent: spent.decimalText, income: income.decimalText)
        }
        categories = report.categories.map { series in
            Category(name: series.name, spent: series.total.decimalText, months: series.months.map(\.decimalText))
        }
        payees = report.payees.map(ReportListing.Share.init)
        payers = report.payers.map(ReportListing.Share.init)
        let histories = try model.balances(beside: report).map { account, months in
            (account.name, months.map { $0?.decimalText })
        }
        balances = Dictionary(histories) { first, _ in first }
    }
}
