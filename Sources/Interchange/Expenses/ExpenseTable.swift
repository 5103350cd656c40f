import Expenses
import Foundation
import Household
import KeepsakeStore

/// Keepsake's own CSV of expenses. It is read as any bank's is, and then these columns are added.
enum ExpenseTable {
    struct Columns {
        private let numbers: [String: Int]

        /// Nil unless the table has the columns of an export, in any order.
        init?(_ shape: TableShape) {
            numbers = Dictionary(shape.columns.map { ($0.header.lowercased(), $0.number) }) { first, _ in first }
            guard ["name", "amount", "kind", "type", "category", "note"].allSatisfy(numbers.keys.contains) else {
                return nil
            }
        }

        func complete(_ line: inout Statement.Line, from row: Table.Row) throws {
            let text = { (header: String) in TableWriter.unguarded(row[numbers[header]]) }
            line.entry.name = text("name")
            line.entry.category = text("category")
            line.entry.note = text("note")
            line.entry.kind = text("kind").isEmpty ? nil : try Expense.Kind(typed: text("kind"), as: "kind")
            line.entry.type = text("type").isEmpty ? nil : text("type")
            line.entry.keepsOwnCategory = true
            line.ownID = UUID(uuidString: text("id"))
        }
    }

    static func file(from store: Store, context: DeviceContext, options: ExportOptions) throws -> ExportedFile {
        var table = TableWriter(header: [
            "Date", "Name", "Amount", "Currency", "Kind", "Type", "Category", "Note", "ID",
        ])
        var count = 0
        try ScopedStore(store, context: context).query(ExpenseStorage.expenses).forEach { expense in
            count += 1
            // A fourth decimal shows that the three before it are no thousands.
            let amount = expense.amount.decimalText + (expense.amount.currency.decimals == 3 ? "0" : "")
            table.add([
                .plain(expense.date.description), .text(expense.name), .plain(amount),
                .text(expense.amount.currency.rawValue),
                .plain(expense.kind.rawValue), .text(expense.type), .text(expense.category ?? ""), .text(expense.note),
                .plain(expense.id.uuidString),
            ])
        }
        return ExportedFile(name: "expenses.csv", data: table.data, recordCount: count)
    }
}
