import Expenses
import Household
import KeepsakeStore

extension CommandSection {
    static let expenses = CommandSection(
        commands: Command.expense, shownBy: [ExpenseStorage.expenses.name: "expense list"])
}

extension Command {
    fileprivate static let expense = [add, list, edit, remove, recategorize, expenseReport] + expenseSetup

    private static let id = Argument(
        name: "ID", help: "The expense's id, or enough of its start to tell it from others")
    private static let name = Argument(name: "NAME", help: "What it was for")
    private static let amount = Argument(name: "AMOUNT", help: "Such as 4.50 or 4,50. A negative one is a refund")
    private static let fields = Expense.fields.parameters
    private static let words = Option(name: "--search", value: "TEXT", help: "Words of the name, note or category")
    private static let filters = [.month, words] + fields.options("type", "category", "kind", "currency")
    private static let sort = Option(
        name: "--sort", value: "S", help: "The order", choices: ExpenseFilter.Order.allCases.map(\.rawValue))
    private static let newCategory = Argument(name: "CATEGORY", help: "Their new category, or - for none")

    private static let add = Command(
        "expense add", "Add an expense", arguments: [name, amount], options: fields.options(except: [name, amount]),
        examples: [
            "expense add Coffee 4.50", "expense add Train 19,99 --type Business --currency EUR --date yesterday",
        ]
    ) { call in
        var texts = call.expenseTexts()
        texts["name"] = call[name]
        texts["amount"] = call[amount]
        try call.show("Added", call.expenses().add(typed: texts))
    }

    private static let list = Command(
        "expense list", "Show expenses, the latest first", options: filters + [sort],
        examples: ["expense list --month 2027-03", "expense list --type Business --sort amount --json"]
    ) { call in
        let model = try call.expenses()
        let filter = try ExpenseFilter(typed: call.option(named:))
        let terminal = call.terminal
        let isPaged = filter.text == nil && filter.order == .date
        let count = try call.showPages(as: ExpenseListing.init) { cursor in
            try model.page(matching: filter, after: cursor, limit: isPaged ? 2000 : .max)
        } or: { expense in
            terminal.print(line(of: expense, in: call))
        }
        if count == 0, !call.has(.json) {
            terminal.note("No expenses here. Add one with `keepsake expense add NAME AMOUNT`.")
        }
    }

    private static func line(of expense: Expense, in call: Call) -> String {
        let terminal = call.terminal
        let isReceived = expense.amount.minorUnits < 0
        let figure = (isReceived ? "+" : "") + expense.amount.magnitude.formatted(in: call.context.locale)
        let styles: [Expense.Size: Terminal.Style] = [.small: .faint, .large: .bold]
        let amount = terminal.text(figure.padded(to: 13), isReceived ? .green : styles[expense.size])
        let kind = expense.kind == .spending ? nil : expense.kind.label.description.lowercased()
        let details = terminal.text([expense.category, expense.type, kind].sentence() ?? "", .faint)
        return
            "\(terminal.text(expense.id.short, .faint))  \(expense.date)\(amount)  \(terminal.text(expense.name))  \(details)"
    }

    private static let edit = Command(
        "expense edit", "Change an expense", arguments: [id],
        options: fields.options(),
        examples: ["expense edit 3f2a --amount 5 --category Groceries"]
    ) { call in
        guard !call.expenseTexts().isEmpty else {
            throw call.usageError("Give a field to change, such as --amount.")
        }
        let model = try call.expenses()
        try call.show("Saved", model.edit(model.id(startingWith: call[id]), typed: call.expenseTexts()))
    }

    private static let remove = Command(
        "expense rm", "Delete an expense", arguments: [id], examples: ["expense rm 3f2a"]
    ) { call in
        let model = try call.expenses()
        try call.show("Deleted", model.delete(model.id(startingWith: call[id])))
    }

    private static let recategorize = Command(
        "expense recategorize", "Give every expense that matches one category", arguments: [newCategory],
        options: filters,
        examples: ["expense recategorize Transport --search uber"]
    ) { call in
        guard filters.contains(where: call.has) else {
            throw call.usageError("Say which expenses, with --search or another filter.")
        }
        try call.refuseBlank(filters)
        try call.refuseBlank(newCategory, noneIs: ExpenseFilter.noCategory)
        let model = try call.expenses()
        let ids = try model.expenses(matching: ExpenseFilter(typed: call.option(named:))).map(\.id)
        try model.recategorize(ids, as: call[newCategory] == ExpenseFilter.noCategory ? "" : call[newCategory])
        try call.show(["count": ids.count], or: "Moved \(ids.count.counting("expense"))")
    }
}

extension Option {
    static let month = Option(name: "--month", value: "YYYY-MM", help: "The month")
}

extension Call {
    func expenses() throws -> ExpensesModel { try app() }

    fileprivate func expenseTexts() -> [String: String] {
        var texts = texts(of: Expense.fields.parameters)
        if texts["category"] == ExpenseFilter.noCategory { texts["category"] = "" }
        return texts
    }

    fileprivate func show(_ verb: String, _ expense: Expense) throws {
        try show(
            ExpenseListing(expense),
            or: "\(verb) \(expense.name.quoted), \(expense.amount.formatted(in: context.locale)) (\(expense.id.short))")
    }
}
