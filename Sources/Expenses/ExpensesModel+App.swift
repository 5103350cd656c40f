import Foundation
import Household
import KeepsakeStore

extension SearchHit.Kind {
    /// An expense.
    public static let expense = Self(rawValue: "expense")
}

extension ExpensesModel: AppModule {
    package static let stored = [AppList(ExpenseStorage.expenses, title: \.name), AppList(ExpenseStorage.setup)]

    /// A category that expenses have comes back, even past the limit. One in other letters is spelled as it is here.
    package static func repair(_ repair: Repair) throws {
        let lists = stored.map(\.definition.name)
        guard repair.violations.contains(where: { lists.contains($0.list) }) else { return }
        let store = repair.store
        for name in try ExpenseStorage.unknownCategories(in: store) {
            let expenses = store.query(ExpenseStorage.expenses, where: ExpenseStorage.byCategory, is: name)
            let known = try store.value(of: ExpenseStorage.setup).categories.first { $0.name.isSameName(as: name) }
            guard let known, try expenses.isAllReadable() else {
                try store.change(ExpenseStorage.setup) { $0.categories.append(ExpenseSetup.Category(name: name)) }
                repair.note("Added the category \(name.quoted), which is in use.")
                continue
            }
            for id in try expenses.ids() {
                try repair.transaction.update(id, in: ExpenseStorage.expenses) { $0.category = known.name }
            }
            repair.note("Moved the expenses of \(name.quoted) to \(known.name.quoted).")
        }
    }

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
