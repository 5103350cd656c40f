import Foundation
import Household
import KeepsakeStore

extension SearchHit.Kind {
    /// An expense.
    public static let expense = Self(rawValue: "expense")
}

extension ExpensesModel: AppModule {
    package static let stored = [AppList(ExpenseStorage.expenses, title: \.name), AppList(ExpenseStorage.setup)]

    package static func repair(_ repair: Repair) throws { try repair.mendExpenses() }

    package func search(_ text: String, limit: Int) throws -> [SearchHit] {
        let found = try store.search(text, in: ExpenseStorage.expenses, limit: limit)
        return found.sorted { $0.date > $1.date }.map { expense in
            let parts = [
                expense.amount.formatted(in: context.locale), expense.date.label(in: context), expense.category,
            ]
            let detail = Message(verbatim: parts.sentence() ?? "")
            return SearchHit(.expense, id: expense.id, title: expense.name, detail: detail, day: expense.date)
        }
    }

    package func today() throws -> [MonthReport] { try reports(for: Month(of: context.today)) }

    package func addSampleData() throws { try addSampleYear() }
}
