import Expenses
import Household

extension Command {
    static let expenseSetup = [setup, budget, category, rule]

    private static let currency = Option(name: "--currency", value: "C", help: "Make this the default currency")
    private static let amount = Argument(name: "AMOUNT", help: "What may be spent in a month, or none")
    private static let budgeted = Option(
        name: "--category", value: "C", help: "For this category, and not for all spending")
    private static let name = Argument(name: "NAME", help: "The category. It is made if it is new")
    private static let rename = Option(
        name: "--rename", value: "N", help: "Its new name, or that of a category to join")
    private static let text = Argument(name: "TEXT", help: "What a name must contain")
    private static let given = Option(name: "--category", value: "C", help: "The category that it gives")
    private static let transfer = Option(name: "--transfer", help: "Mark what it matches as a transfer")

    private static let only = Option(name: "--month", value: "YYYY-MM", help: "For this month alone")
    private static let from = Option(name: "--from", value: "YYYY-MM", help: "From this month on. Else from now on")
    private static let rollsOver = Option(
        name: "--roll-over", value: "R", help: "Whether what a month leaves or overspends goes to the next",
        choices: ["yes", "no"])
    private static let apply = Option(name: "--apply", help: "Also change the expenses that are there")

    private static let setup = Command(
        "expense setup", "Show the currency, categories, budgets and rules", options: [currency],
        examples: ["expense setup --currency EUR"]
    ) { call in
        let model = try call.expenses()
        if let code = call[currency] { try model.setCurrency(code) }
        guard !call.has(.json) else { return try call.show(SetupListing(model), or: "") }
        let setup = try model.setup()
        let locale = call.context.locale
        let text = { (budget: Budget) in budget.summary(of: Month(of: call.context.today), in: locale)?.description }
        var lines = [
            "Currency: \(try model.currency())", "Budget: \(text(setup.wholeBudget) ?? "none")",
            "Types: \(setup.types.joined(separator: ", "))", "Categories:",
        ]
        lines += setup.categories.map { "  \([$0.name, text($0.wholeBudget)].sentence() ?? "")" }
        lines += setup.rules.map { "Rule: \($0.text.quoted) gives \($0.effect)" }
        for line in lines { call.terminal.print(call.terminal.text(line)) }
    }

    private static let budget = Command(
        "expense budget", "Set a monthly budget", arguments: [amount], options: [budgeted, only, from, rollsOver],
        examples: ["expense budget 400 --category Groceries --roll-over yes", "expense budget 2500 --month 2027-12"]
    ) { call in
        try call.refuseBlank([budgeted])
        guard !call.has(only) || !call.has(from) else { throw call.usageError("Give either --month or --from.") }
        try call.refuseBlank(amount, noneIs: "none")
        var texts = ["budget": call[amount] == "none" ? "" : call[amount], "onlyThatMonth": String(call.has(only))]
        texts["month"] = call[only] ?? call[from]
        texts["rollsOver"] = call[rollsOver].map { String($0 == "yes") }
        try change(call) { try $0.changeBudget(of: call[budgeted], typed: texts) }
    }

    private static let category = Command(
        "expense category", "Add, rename or delete a category", arguments: [name], options: [rename, .delete],
        examples: ["expense category Pets", "expense category Fun --rename Leisure"]
    ) { call in
        try change(call) { model in
            if call.has(.delete) { return try model.deleteCategory(call[name]) }
            guard let newName = call[rename] else { return try model.addCategory(call[name]) }
            try model.renameCategory(call[name], to: newName)
        }
    }

    private static let rule = Command(
        "expense rule", "Sort new and imported expenses by their names", arguments: [text],
        options: [given, transfer, apply, .delete],
        examples: ["expense rule uber --category Transport", "expense rule savings --transfer --apply"]
    ) { call in
        let model = try call.expenses()
        let stored = { try model.setup().rules.first { $0.text.isSameName(as: call[text].trimmed) }.found("rule").id }
        if call.has(.delete) { return try change(call) { try $0.deleteRule(stored()) } }
        let changedCount = try call.asOneStep {
            if call.has(given) || call.has(transfer) || !call.has(apply) {
                try model.addRule(call[text], category: call[given], isTransfer: call.has(transfer))
            }
            return call.has(apply) ? try model.applyRule(stored()) : nil
        }
        try call.show(SetupListing(model), or: changedCount.map { "Changed \($0.counting("expense"))" } ?? "Saved")
        guard changedCount == nil, !call.has(.json), case let count = try model.expenses(changedByRule: stored()).count,
            count > 0
        else { return }
        call.terminal.note("It would change \(count.counting("expense")) of those that are there. --apply does so.")
    }

    private static func change(_ call: Call, action: (ExpensesModel) throws -> Void) throws {
        let model = try call.expenses()
        try action(model)
        try call.show(SetupListing(model), or: "Saved")
    }
}
