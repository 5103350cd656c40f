import Foundation
import Household
import KeepsakeStore

extension ExpensesModel {
    /// The statements take the way of an import, so their matches, transfers and bills are really found.
    func addSampleYear() throws {
        let today = context.today
        let currency = try currency()
        var statements = SampleStatements(through: today, currency: currency)
        statements.add("HOME AND GARDEN 118", 86, on: today, to: SampleStatements.card)
        statements.add("PARTY SHOP 204", 37, on: today, to: SampleStatements.current)
        try store.transaction { transaction in
            let paint = try addSample("Home and garden", 86, in: currency) { $0.note = "Paint for the hall, and bulbs" }
            try split(paint.id, typed: [("Home", "61"), ("Fun", "rest")])
            try attach(Self.sampleReceipt, named: "receipt.pdf", to: paint.id)
            try addSample("Birthday balloons", 37, in: currency) { $0.category = "Fun" }
            try addSample(statements, in: transaction)
            try addSampleTrip(home: currency)
            try findBills()
            try setBudget("2100")
            try setBudget("420", for: "Groceries")
            try setBudget("210", for: "Eating out")
            try rollOverBudget(for: "Eating out", since: Month(of: today).adding(-2))
        }
    }

    private func addSample(_ statements: SampleStatements, in transaction: StoreTransaction) throws {
        let today = context.today
        for (name, opening) in [
            (SampleStatements.current, 2400), (SampleStatements.savings, 5000), (SampleStatements.card, nil),
        ] {
            let account = try addAccount(name)
            let start = opening.flatMap { Money(exactly: Decimal($0), currency: account.currency) }
            var statement = AccountStatement(
                days: today.adding(days: -364)...today, opening: start,
                closing: start?.subtracting(statements.spent(from: name).minorUnits))
            statement.accountID = account.id
            try transaction.insert(statement, into: AccountStorage.statements)
        }
        var intake = try ExpenseIntake(store: store.whole, context: context)
        let rows = try statements.rows.map { name, entry in
            var expense = try intake.expense(from: entry, id: UUID(), isFromBank: true)
            expense.account = try account(named: name)?.name
            return expense
        }
        var settlement = try Settlement(new: rows, adopted: [], renaming: [:], model: self) { _ in false }
        settlement.matchTyped(foreignAmounts: [:], importedEarlier: [])
        settlement.pairTransfers(between: try accounts())
        try settlement.save(in: transaction)
        try ExpenseIntake.prepare(for: rows, in: store.whole)
        try transaction.insert(contentsOf: rows.indices.compactMap(settlement.added), into: ExpenseStorage.expenses)
    }

    private func addSampleTrip(home: Currency) throws {
        let abroad = Currency(rawValue: home.rawValue == "CHF" ? "EUR" : "CHF")
        try addSample("Mountain railway", 48, in: abroad) { draft in
            draft.category = "Travel"
            draft.charged = Money(exactly: 52, currency: home)
        }
        try addSample("Hut supper", 23, in: abroad) { $0.category = "Travel" }
    }

    @discardableResult
    private func addSample(
        _ name: String, _ amount: Decimal, in currency: Currency, _ change: (inout ExpenseDraft) -> Void
    ) throws -> Expense {
        var draft = ExpenseDraft(name: name, amount: .zero(currency), date: context.today)
        draft.amount.decimal = amount
        change(&draft)
        return try add(draft)
    }

    /// A page with three lines of text.
    private static var sampleReceipt: Data {
        let text = "BT /F1 12 Tf 20 TL 20 100 Td (Home and garden) Tj (Paint 61) ' (Bulbs 25) ' ET"
        let objects = [
            "<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 160 130]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>",
            "<</Length \(text.utf8.count)>>\nstream\n\(text)\nendstream",
            "<</Type/Font/Subtype/Type1/BaseFont/Courier>>",
        ]
        var file = "%PDF-1.4\n"
        var table = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
        for (number, object) in zip(1..., objects) {
            table += String(format: "%010d 00000 n \n", file.utf8.count)
            file += "\(number) 0 obj\n\(object)\nendobj\n"
        }
        let trailer = "trailer\n<</Size \(objects.count + 1)/Root 1 0 R>>\nstartxref\n\(file.utf8.count)\n%%EOF\n"
        return Data((file + table + trailer).utf8)
    }
}
