import Foundation
import Household
import KeepsakeStore

extension SearchHit.Kind {
    /// An expense.
    public static let expense = Self(rawValue: "expense")
}

extension ExpensesModel: AppModule {
    package static let stored = [
        AppList(ExpenseStorage.expenses, title: \.name, orphan: "a transfer without its other side"),
        AppList(ExpenseStorage.setup),
        AppList(AccountStorage.accounts, title: \.name, isContainer: true, twins: "two accounts of one name"),
        AppList(AccountStorage.statements, title: \.lastDay.description, orphan: "a balance without its account"),
        AppList(Offer.list, title: { _ in "" }), AppList(Bill.list, title: \.name),
    ]

    package static func repair(_ repair: Repair) throws { try repair.mendExpenses() }

    package func search(_ text: String, limit: Int) throws -> [SearchHit] {
        let found = try store.search(text, in: ExpenseStorage.expenses, limit: limit)
        return found.sorted { $0.date > $1.date }.map { expense in
            let parts = [
                expense.amount.formatted(in: context.locale), expense.date.label(in: context), expense.category,
                expense.account,
            ]
            let detail = Message(verbatim: parts.sentence() ?? "")
            return SearchHit(.expense, id: expense.id, title: expense.title, detail: detail, day: expense.date)
        }
    }

    package func today() throws -> [MonthReport] { try reports(for: Month(of: context.today)) }

    package func addSampleData() throws { try addSampleYear() }
}
