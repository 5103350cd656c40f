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
    private static let delete = Option(name: "--delete", help: "Delete it instead")
    private static let text = Argument(name: "TEXT", help: "What a name must contain")
    private static let given = Option(name: "--category", value: "C", help: "The category that it gives")
    private static let transfer = Option(name: "--transfer", help: "Mark what it matches as a transfer")

    private static let setup = Command(
        "expense setup", "Show the currency, categories, budgets and rules", options: [currency],
        examples: ["expense setup --currency EUR"]
    ) { call in
        let model = try call.expenses()
        if let code = call[currency] { try model.setCurrency(code) }
        guard !call.has(.json) else { return try call.show(SetupListing(model), or: "") }
        let setup = try model.setup()
        let locale = call.context.locale
        let lines =
            [
                "Currency: \(try model.currency())", "Budget: \(setup.budget?.formatted(in: locale) ?? "none")",
                "Types: \(setup.types.joined(separator: ", "))", "Categories:",
            ]
            + setup.categories.map { "  \([$0.name, $0.budget?.formatted(in: locale)].sentence() ?? "")" }
            + setup.rules.map {
                "Rule: \($0.text.quoted) gives \([$0.category, $0.isTransfer ? "transfer" : nil].sentence() ?? "")"
            }
        for line in lines { call.terminal.print(call.terminal.text(line)) }
    }

    private static let budget = Command(
        "expense budget", "Set a monthly budget", arguments: [amount], options: [budgeted],
        examples: ["expense budget 400 --category Groceries"]
    ) { call in
        try call.refuseBlank([budgeted])
        try call.refuseBlank(amount, noneIs: "none")
        try change(call) { try $0.setBudget(call[amount] == "none" ? "" : call[amount], for: call[budgeted]) }
    }

    private static let category = Command(
        "expense category", "Add, rename or delete a category", arguments: [name], options: [rename, delete],
        examples: ["expense category Pets", "expense category Fun --rename Leisure"]
    ) { call in
        try change(call) { model in
            if call.has(delete) { return try model.deleteCategory(call[name]) }
            guard let newName = call[rename] else { return try model.addCategory(call[name]) }
            try model.renameCategory(call[name], to: newName)
        }
    }

    private static let rule = Command(
        "expense rule", "Sort new and imported expenses by their names", arguments: [text],
        options: [given, transfer, delete],
        examples: ["expense rule uber --category Transport", "expense rule savings --transfer"]
    ) { call in
        try change(call) { model in
            if call.has(delete) {
                return try model.deleteRule(
                    model.setup().rules.first { $0.text.isSameName(as: call[text]) }.found("rule").id)
            }
            try model.addRule(call[text], category: call[given], isTransfer: call.has(transfer))
        }
    }

    private static func change(_ call: Call, action: (ExpensesModel) throws -> Void) throws {
        let model = try call.expenses()
        try action(model)
        try call.show(SetupListing(model), or: "Saved")
    }
}
