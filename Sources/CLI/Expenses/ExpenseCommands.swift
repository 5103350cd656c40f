import Expenses
import Household

extension Command {
    static let expense = [add, list, edit, remove, recategorize, expenseReport] + expenseSetup

    private static let id = Argument(
        name: "ID", help: "The expense's id, or enough of its start to tell it from others")
    private static let name = Argument(name: "NAME", help: "What it was for")
    private static let amount = Argument(name: "AMOUNT", help: "Such as 4.50 or 4,50. A negative one is a refund")
    private static let kind = Option(
        name: "--kind", value: "K", help: "The kind", choices: Expense.Kind.allCases.map(\.rawValue))
    private static let type = Option(name: "--type", value: "T", help: "Personal, Business, or one of your own")
    private static let category = Option(name: "--category", value: "C", help: "The category, or - for none")
    private static let currency = Option(name: "--currency", value: "C", help: "A currency's code, such as EUR")
    private static let fields = [
        type, Option(name: "--date", value: "D", help: "YYYY-MM-DD, today or yesterday"), currency, category, kind,
        Option(name: "--note", value: "N", help: "A remark"),
    ]
    private static let filters = [
        .month, Option(name: "--search", value: "TEXT", help: "Words of the name, note or category"), type, category,
        kind, currency,
    ]
    private static let sort = Option(
        name: "--sort", value: "S", help: "The order", choices: ExpenseFilter.Order.allCases.map(\.rawValue))
    private static let newCategory = Argument(name: "CATEGORY", help: "Their new category, or - for none")

    private static let add = Command(
        "expense add", "Add an expense", arguments: [name, amount], options: fields,
        examples: [
            "expense add Coffee 4.50", "expense add Train 19,99 --type Business --currency EUR --date yesterday",
        ]
    ) { call in
        var input = try call.expenseInput()
        input.name = call[name]
        input.amount = call[amount]
        try call.show("Added", call.expenses().add(input))
    }

    private static let list = Command(
        "expense list", "Show expenses, the latest first", options: filters + [sort],
        examples: ["expense list --month 2027-03", "expense list --type Business --sort amount --json"]
    ) { call in
        let model = try call.expenses()
        let filter = try ExpenseFilter(typed: call.option(named:))
        let terminal = call.terminal
        let locale = call.context.locale
        let count = try call.showPages(as: ExpenseListing.init) {
            try model.page(
                matching: filter, after: $0, limit: filter.text == nil && filter.order == .date ? 2000 : .max)
        } or: { expense in
            let amount = ((expense.amount.minorUnits < 0 ? "+" : "") + expense.amount.magnitude.formatted(in: locale))
                .padded(to: 13)
            let style: Terminal.Style? =
                expense.amount.minorUnits < 0 ? .green : [.small: .faint, .large: .bold][expense.size]
            let details =
                [expense.category, expense.type, expense.kind == .spending ? nil : expense.kind.rawValue].sentence()
                ?? ""
            terminal.print(
                """
                \(terminal.text(expense.id.short, .faint))  \(expense.date)\(terminal.text(amount, style))  \
                \(terminal.text(expense.name))  \(terminal.text(details, .faint))
                """
            )
        }
        if count == 0, !call.has(.json) {
            terminal.note("No expenses here. Add one with `keepsake expense add NAME AMOUNT`.")
        }
    }

    private static let edit = Command(
        "expense edit", "Change an expense", arguments: [id],
        options: [
            Option(name: "--name", value: "N", help: "What it was for"),
            Option(name: "--amount", value: "A", help: "The amount"),
        ] + fields,
        examples: ["expense edit 3f2a --amount 5 --category Groceries"]
    ) { call in
        guard try call.expenseInput() != ExpenseInput() else {
            throw call.usageError("Give a field to change, such as --amount.")
        }
        let model = try call.expenses()
        try call.show("Saved", model.edit(model.id(startingWith: call[id]), call.expenseInput()))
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
    func expenses() throws -> ExpensesModel { ExpensesModel(store: try store(), context: context) }

    fileprivate func expenseInput() throws -> ExpenseInput {
        var input: ExpenseInput = try typedInput()
        if input.category == ExpenseFilter.noCategory { input.category = "" }
        return input
    }

    fileprivate func show(_ verb: String, _ expense: Expense) throws {
        try show(
            ExpenseListing(expense),
            or: "\(verb) \(expense.name.quoted), \(expense.amount.formatted(in: context.locale)) (\(expense.id.short))")
    }
}
