import Expenses
import Foundation
import Household
import Interchange

extension Command {
    static let expenseDetails = [show, split, attach, receipt]

    private static let parts = Argument(
        name: "CATEGORY=AMOUNT...", help: "The parts. One amount may be rest. The word none ends a split",
        isRepeated: true)
    private static let file = Argument(name: "FILE", help: "A JPEG, PNG, WebP, HEIC or PDF file")
    private static let number = Option(name: "--number", value: "N", help: "Which of its receipts, from 1")
    private static let destination = Option(name: "--to", value: "PATH", help: "Where to write it")

    private static let show = Command(
        "expense show", "Show all that is known of an expense", arguments: [.expenseID], examples: ["expense show 3f2a"]
    ) { call in
        let model = try call.expenses()
        let expense = try model.expense(call.expenseID())
        let text = { (money: Money) in money.magnitude.formatted(in: call.context.locale) }
        var lines: [Message?] = [
            expense.brief(in: call.context), "Payee: \(expense.payeeName)",
            expense.charged.map { "Charged: \(text($0))" },
            expense.note.isEmpty ? nil : "Note: \(expense.note)",
            expense.match.map { "The bank calls it \($0.bankName.quoted)" },
            try model.otherSide(of: expense).map { "Other side: \($0.brief(in: call.context)) (\($0.id.short))" },
        ]
        lines += expense.parts.map { "\($0.category ?? "No category"): \(text($0.amount))" }
        lines += expense.receipts.enumerated().map { "Receipt \($0 + 1): \($1.name)" }
        try call.show(ExpenseListing(expense, among: call.roster())) {
            for line in lines.compactMap(\.self) { call.terminal.print(call.terminal.text(line.description)) }
        }
    }

    private static let split = Command(
        "expense split", "Divide an expense among categories", arguments: [.expenseID, parts],
        examples: ["expense split 3f2a Groceries=41.20 Home=13", "expense split 3f2a Health=6.50+2 Groceries=rest"]
    ) { call in
        let words = call.repeatedValues == ["none"] ? [] : call.repeatedValues
        let typed = try words.map { word in
            guard let sign = word.lastIndex(of: "="), sign != word.indices.last else {
                throw call.usageError("\(word.quoted) is not written as CATEGORY=AMOUNT.")
            }
            let category = String(word[..<sign])
            return (category == ExpenseFilter.noCategory ? "" : category, String(word[sign...].dropFirst()))
        }
        try call.show(typed.isEmpty ? "Joined" : "Split", call.expenses().split(call.expenseID(), typed: typed))
    }

    private static let attach = Command(
        "expense attach", "Keep a receipt with an expense", arguments: [.expenseID, file],
        examples: ["expense attach 3f2a receipt.jpg"]
    ) { call in
        let data = try ImportFile.contents(
            of: call[file], for: call.store(), limit: Expense.Receipt.sizeLimit, tooLarge: Expense.Receipt.tooLarge)
        let name = URL(fileURLWithPath: call[file]).lastPathComponent
        try call.show("Added a receipt to", call.expenses().attach(data, named: name, to: call.expenseID()))
    }

    private static let receipt = Command(
        "expense receipt", "Write an expense's receipt to a file, or delete it", arguments: [.expenseID],
        options: [number, destination, .force, .delete], examples: ["expense receipt 3f2a --to receipt.jpg"]
    ) { call in
        guard call.has(destination) != call.has(.delete) else { throw call.usageError("Give either --to or --delete.") }
        let model = try call.expenses()
        let expense = try model.expense(call.expenseID())
        guard expense.receipts.count < 2 || call.has(number) else {
            throw call.usageError("It has \(expense.receipts.count) receipts. Say which, with --number.")
        }
        let offset = try (call.number(number, in: 1...Int.max) ?? 1) - 1
        let receipt = try expense.receipts.dropFirst(offset).first.found("receipt")
        guard let path = call[destination] else {
            return try call.show("Removed a receipt from", model.detach(receipt.id, from: expense.id))
        }
        let data = try model.data(of: receipt)
        let file = ExportedFile(
            name: receipt.fileName(for: Expense.Receipt.mediaType(of: data) ?? "bin"), data: data, recordCount: 1)
        let written = try file.write(to: path, replacing: call.has(.force), sparing: call.store())
        try call.show(["path": written], or: "Wrote \(written)")
    }
}
