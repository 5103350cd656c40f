import Household
import KeepsakeStore

/// How expenses lie in the store. The names are part of the stored format.
package enum ExpenseStorage {
    package static let expenses = ListDefinition("expenses", defaults: Expense())
        .indexed(by: byDate).indexed(by: byName).indexed(by: spending)
        .searchable { [$0.name, $0.note, $0.category ?? ""] }
    package static let setup = Setting("expenses", default: ExpenseSetup())

    static let byDate = RecordIndex<Expense, Bool>("date") { _ in true }.sorted { $0.date.number }
    static let byName = RecordIndex<Expense, String>("name") { $0.category == nil ? nil : key(ofName: $0.name) }
    static let spending = RecordIndex<Expense, SortKey>("spending") {
        $0.isSpending ? SortKey(Month(of: $0.date).number, $0.amount.currency.rawValue) : nil
    }.summing { $0.amount.minorUnits }

    static func key(ofName name: String) -> String { String(name.prefix(60)).lowercased() }
}
