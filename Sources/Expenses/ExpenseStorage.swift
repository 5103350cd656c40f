import Foundation
import Household
import KeepsakeStore

/// How expenses lie in the store, and what holds of them on every way in. The names are part of the stored format.
package enum ExpenseStorage {
    package static let expenses: ListDefinition<Expense> = ListDefinition("expenses", defaults: Expense())
        .checkingChanges(lacksCategory) { ids, store in
            try lackingCategory(in: store).filter(Set(ids).contains)
        } causes: { id, store in
            let category = store.readable(id, in: expenses)?.category
            return [try setup.reference { setup in setup.categories.contains { $0.name == category } }]
        }
        .merging(together: \.amount, \.kind)
        .indexed(by: byDate).indexed(by: byName).indexed(by: byCategory).indexed(by: spending)
        .searchable { [$0.name, $0.note, $0.category ?? ""] }
    package static let setup: Setting<ExpenseSetup> = Setting("expenses", default: ExpenseSetup())
        .checking(lacksCategory) { store in try expenses.references(to: lackingCategory(in: store)) }
        .keepingWhole(\.budget)

    private static let lacksCategory = "an expense whose category is not there"

    static let byDate = RecordIndex<Expense, Bool>("date") { _ in true }.sorted { $0.date.number }
    static let byName = RecordIndex<Expense, String>("name") { $0.category == nil ? nil : key(ofName: $0.name) }
    static let byCategory = RecordIndex<Expense, String>("category") { $0.category }
    static let spending = RecordIndex<Expense, SortKey>("spending") {
        $0.isSpending ? SortKey(Month(of: $0.date).number, $0.amount.currency.rawValue) : nil
    }.summing { $0.amount.minorUnits }

    static func key(ofName name: String) -> String { String(name.prefix(60)).lowercased() }

    /// The categories that expenses have and the setup has not.
    static func unknownCategories(in store: Store) throws -> [String] {
        // A setup that cannot be read is reported by the store itself.
        guard let categories = try? store.value(of: setup).categories else { return [] }
        let known = Set(categories.map(\.name))
        return try store.totals(expenses, by: byCategory).map(\.group).filter { !known.contains($0) }
    }

    private static func lackingCategory(in store: Store) throws -> [Expense.ID] {
        try unknownCategories(in: store).flatMap { try store.query(expenses, where: byCategory, is: $0).ids() }
    }
}
