import Expenses
import Household
import KeepsakeStore

extension CommandSection {
    static let expenses = CommandSection(
        commands: Command.expense,
        shownBy: [ExpenseStorage.expenses.name: "expense list", ExpensesModel.offerList: "expense review"])
}

extension Command {
    fileprivate static let expense =
        [add, list, edit, remove, recategorize, editAll] + expenseDetails + [expenseReport] + expenseSetup + accounts
        + review + bills

    private static let id = Argument.expenseID
    private static let name = Argument(name: "NAME", help: "What it was for")
    private static let amount = Argument(name: "AMOUNT", help: fields["amount"].help)
    private static let fields = Expense.fields.parameters
    private static let words = Option(
        name: "--search", value: "TEXT", help: "Words of the name, payee, note, category or account")
    private static let filters =
        [.month, words] + fields.options("type", "category", "kind", "currency", "paidBy") + [
            Option(name: "--account", value: "A", help: "The account, or - for none"),
            Option(name: "--payee", value: "P", help: "The payee"),
        ]
    private static let newValues = ExpensesModel.commonFields.options().map { option in
        Option(
            name: "--set-" + option.name.dropFirst(2), value: option.value, help: option.help, choices: option.choices)
    }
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
        try call.showAdded(call.expenses().add(typed: texts))
    }

    private static let list = Command(
        "expense list", "Show expenses, the latest first", options: filters + [sort],
        examples: ["expense list --month 2027-03", "expense list --type Business --sort amount --json"]
    ) { call in
        let model = try call.expenses()
        let filter = try call.expenseFilter()
        let roster = try call.roster()
        let terminal = call.terminal
        let isPaged = filter.text == nil && filter.order == .date
        let count = try call.showPages { expense in
            ExpenseListing(expense, among: roster)
        } _: { cursor in
            try model.page(matching: filter, after: cursor, limit: isPaged ? 2000 : .max)
        } or: { expense in
            terminal.print(line(of: expense, among: roster, in: call))
        }
        if count == 0, !call.has(.json) {
            terminal.note("No expenses here. Add one with `keepsake expense add NAME AMOUNT`.")
        }
    }

    private static func line(of expense: Expense, among roster: Roster, in call: Call) -> String {
        let terminal = call.terminal
        let isReceived = expense.amount.minorUnits < 0
        let figure = expense.figure(in: call.context.locale)
        let styles: [Expense.Size: Terminal.Style] = [.small: .faint, .large: .bold]
        let amount = terminal.text(figure.padded(to: 13), isReceived ? .green : styles[expense.size])
        let kind = expense.kind == .spending ? nil : expense.kind.label.description.lowercased()
        let charged = expense.charged?.magnitude.formatted(in: call.context.locale)
        let payer = roster[expense.payerID].map { isReceived ? "to \($0.name)" : "paid by \($0.name)" }
        let details = [expense.categoryNames, expense.type, kind, expense.account, charged, payer].sentence() ?? ""
        let words = "\(terminal.text(expense.title))  \(terminal.text(details, .faint))"
        return "\(terminal.text(expense.id.short, .faint))  \(expense.date)\(amount)  \(words)"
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
        let expense = try model.edit(call.expenseID(), typed: call.expenseTexts())
        try call.show("Saved", expense)
        guard call.expenseTexts()["category"] != nil, expense.category != nil else { return }
        let count = try model.unsortedCount(beside: expense)
        guard count > 0 else { return }
        call.terminal.note(
            "\(expense.payeeName.quoted) has \(count.grouped) more without a category. `keepsake expense payee` sorts them."
        )
    }

    private static let remove = Command(
        "expense rm", "Delete an expense", arguments: [id], examples: ["expense rm 3f2a"]
    ) { call in
        try call.show("Deleted", call.expenses().delete(call.expenseID()))
    }

    private static let recategorize = Command(
        "expense recategorize", "Give every expense that matches one category", arguments: [newCategory],
        options: filters,
        examples: ["expense recategorize Transport --search uber"]
    ) { call in
        let ids = try filtered(by: call)
        try call.refuseBlank(newCategory, noneIs: ExpenseFilter.noCategory)
        try call.expenses().recategorize(
            ids, as: call[newCategory] == ExpenseFilter.noCategory ? "" : call[newCategory])
        try call.show(["count": ids.count], or: "Moved \(ids.count.counting("expense"))")
    }

    private static let editAll = Command(
        "expense edit-all", "Change every expense that matches", options: filters + newValues,
        examples: [
            "expense edit-all --search savings --set-kind transfer", "expense edit-all --account - --set-account Cash",
        ]
    ) { call in
        let texts = call.expenseTexts(prefix: "set-")
        guard !texts.isEmpty else { throw call.usageError("Give a field to change, such as --set-kind.") }
        try call.refuseBlank(newValues)
        let ids = try filtered(by: call)
        try call.expenses().edit(ids, typed: texts)
        try call.show(["count": ids.count], or: "Edited \(ids.count.counting("expense"))")
    }

    private static func filtered(by call: Call) throws -> [Expense.ID] {
        guard filters.contains(where: call.has) else {
            throw call.usageError("Say which expenses, with --search or another filter.")
        }
        try call.refuseBlank(filters)
        return try call.expenses().expenses(matching: call.expenseFilter()).map(\.id)
    }
}

extension Option {
    static let month = Option(name: "--month", value: "YYYY-MM", help: "The month")
}

extension Argument {
    static let expenseID = Argument(name: "ID", help: "The expense's id, or enough of its start to tell it from others")
}

extension Call {
    func expenses() throws -> ExpensesModel { try app() }

    func expenseID() throws -> Expense.ID { try expenses().id(startingWith: self[.expenseID]) }

    fileprivate func expenseFilter() throws -> ExpenseFilter {
        try ExpenseFilter(among: roster()) { option(ofKey: $0) }
    }

    /// - Parameter prefix: What stands before a field's key in its option's name.
    fileprivate func expenseTexts(prefix: String = "") -> [String: String] {
        var texts: [String: String] = [:]
        for field in Expense.fields.parameters { texts[field.key] = option(ofKey: field.key, prefix: prefix) }
        for key in ["category", "account"] where texts[key] == ExpenseFilter.noCategory { texts[key] = "" }
        return texts
    }

    /// Also tells of the imported expense that it may be.
    func showAdded(_ expense: Expense) throws {
        try show("Added", expense)
        guard let offer = try expenses().offer(for: expense) else { return }
        let command = "keepsake expense accept \(offer.id.short)"
        terminal.note(
            "A statement has \(offer.second.brief(in: context)). If that is the same payment, run `\(command)`.")
    }

    func show(_ verb: String, _ expense: Expense) throws {
        try show(
            ExpenseListing(expense, among: roster()),
            or: "\(verb) \(expense.title.quoted), \(expense.amount.formatted(in: context.locale)) (\(expense.id.short))"
        )
    }
}
