import Expenses
import Foundation
import Household
import KeepsakeStore

/// The entries of one file on their way to being expenses, whatever the format.
struct Statement {
    struct Line {
        let place: String
        var entry: ExpenseIntake.Entry
        var account: String?
        var ownID: UUID?
        /// False if the date is only the day of the import.
        var isDated = true
        /// The name and amount as the file has them, where options could change how they are read.
        var written: (name: String, amount: Money)?
    }

    let layout: String
    var lines: [Line] = []

    /// The currency for amounts that name none: the user's word, else the file's, else the default.
    static func currency(
        named: Currency?, _ request: ImportRequest, earlier: ImportOptions = ImportOptions(), plan: inout ImportPlan
    ) throws -> Currency {
        let chosen = try request.options[.currency].map(Currency.init(typed:)) ?? named
        let usual = try ExpensesModel(store: request.store, context: request.context).currency()
        let currency = chosen ?? earlier[.currency].flatMap(Currency.init(code:)) ?? usual
        if chosen == nil {
            plan.notes.append(
                Message("The file names no currency, so \(currency) is used.", remedy: .correct(.currency)))
        }
        plan.choose(
            .currency, currency.rawValue, among: Currency.choices)
        return currency
    }

    consuming func finish(_ plan: inout ImportPlan, _ request: ImportRequest) throws {
        var intake = try ExpenseIntake(store: request.store, context: request.context)
        let shops = Set(lines.lazy.filter { $0.entry.amount.minorUnits > 0 }.map(\.entry.name))
        let locale = request.context.locale
        var expenses: [Expense] = []
        var records: [ImportPlan.Record] = []
        for var line in lines {
            if line.entry.kind == nil, line.entry.amount.minorUnits < 0 {
                let isRefund =
                    !line.entry.name.isEmpty && shops.contains(line.entry.name)
                    || HintWords.refund.isIn(line.entry.name)
                line.entry.kind = isRefund ? .refund : .income
                if HintWords.cardPayment.isIn(line.entry.name) { line.entry.kind = .transfer }
            }
            guard
                let expense = try plan.reading(
                    line.place, named: line.entry.name, { try intake.expense(from: line.entry) })
            else { continue }
            expenses.append(expense)
            let amount = "\((line.written?.amount ?? expense.amount).decimal)"
            records.append(
                ImportPlan.Record(
                    place: line.place, title: expense.name, detail: { expense.preview(in: locale) },
                    fingerprint: [
                        line.isDated ? expense.date.description : "", amount, line.written?.name ?? expense.name,
                    ],
                    ownID: line.ownID, account: line.account,
                    add: { target, id, _ in try ExpenseIntake.add(expense, id: id, in: target.transaction) }))
        }
        plan.notes.insert(contentsOf: Self.totals(of: expenses, in: locale), at: 0)
        guard !records.isEmpty else { return }
        let sorted = expenses.distinct { [$0.category, $0.type] }
        let kind = ImportPlan.Kind(app: "expenses", noun: "expense") {
            try $0.contains($1, in: ExpenseStorage.expenses)
        }
        let prepare: @Sendable (ImportPlan.Target, UUID?) throws -> UUID? = { target, _ in
            try ExpenseIntake.prepare(for: sorted, in: target.store)
            return nil
        }
        plan.groups.append(
            ImportPlan.Group(kind: kind, title: "Expenses", layout: layout, prepare: prepare, records: records))
    }

    private static func totals(of expenses: [Expense], in locale: Locale) -> [Message] {
        expenses.lazy.map(\.amount).grouped(by: \.currency).map { currency, amounts in
            let sum = { (sign: Int64) in
                let units = amounts.lazy.map(\.minorUnits).filter { $0.signum() == sign }.reduce(0, &+)
                return Money(minorUnits: units, currency: currency).magnitude.formatted(in: locale)
            }
            return "Money out: \(sum(1)). Money in: \(sum(-1))."
        }
    }
}

extension Expense {
    fileprivate func preview(in locale: Locale) -> String? {
        [date.description, amount.magnitude.formatted(in: locale) + (amount.minorUnits < 0 ? " in" : " out"), category]
            .sentence()
    }
}
