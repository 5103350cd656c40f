import Expenses
import Household

extension Command {
    static let accounts = [account, list, reconcile, transfer]

    private static let name = Argument(name: "NAME", help: "The account")
    private static let fields = Account.fields.parameters.except("name") + Account.balanceParameters
    private static let rename = Option(
        name: "--rename", value: "N", help: "Its new name, or that of an account to join")
    private static let transferFields = ExpensesModel.transferParameters
    private static let transferArguments = ["from", "to", "amount"].map { key in
        Argument(name: key.uppercased(), help: transferFields[key].help)
    }

    private static let account = Command(
        "expense account", "Add or change an account", arguments: [name],
        options: fields.options() + [rename, .delete],
        examples: [
            "expense account Visa --kind card", "expense account Wallet --kind cash --balance 80 --on 2027-03-01",
        ]
    ) { call in
        let model = try call.expenses()
        var texts = call.texts(of: fields)
        try call.refuseBlank(fields.options())
        guard texts["on"] == nil || texts["balance"] ?? texts["owed"] != nil else {
            throw call.usageError("--on needs --balance.")
        }
        if call.has(.delete) {
            let summary = try model.reconcile(model.existingAccount(call[name]).id)
            try model.deleteAccount(summary.id)
            return try call.show(
                AccountListing(summary), or: "Deleted \(summary.account.name.quoted). Its expenses stay.")
        }
        texts["name"] = call[rename]
        let account =
            try call.has(rename)
            ? model.editAccount(model.existingAccount(call[name]).id, typed: texts)
            : model.saveAccount(call[name], typed: texts)
        let summary = try model.reconcile(account.id)
        try call.show(AccountListing(summary)) { call.printAccounts([summary]) }
        if texts["balance"] != nil, account.kind == .card, summary.balance.minorUnits > 0 {
            call.terminal.note("That is money on the card. If it is owed, give it with a minus, or as --owed.")
        }
    }

    private static let list = Command(
        "expense accounts", "Show the accounts and their balances", examples: ["expense accounts"]
    ) { call in
        let summaries = try call.expenses().accountSummaries()
        try call.show(summaries.map(AccountListing.init)) {
            call.printAccounts(summaries)
            if summaries.isEmpty {
                call.terminal.note("No accounts yet. Import a statement, or run `keepsake expense account NAME`.")
            }
        }
    }

    private static let reconcile = Command(
        "expense reconcile", "Hold an account's expenses against its known balances", arguments: [name],
        examples: ["expense reconcile Current"]
    ) { call in
        let model = try call.expenses()
        let summary = try model.reconcile(model.existingAccount(call[name]).id)
        let terminal = call.terminal
        try call.show(AccountListing(summary)) {
            call.printAccounts([summary])
            if summary.checkedSince == nil {
                terminal.print(
                    "It takes two known balances to check. `keepsake expense account NAME --balance B` gives one.")
            }
            for gap in summary.gaps {
                terminal.print(gap.explanation(in: call.context).description)
                for expense in try model.typedExpenses(in: gap, of: summary.account) where summary.isFromBank {
                    terminal.print(
                        terminal.text("  On no statement: \(expense.brief(in: call.context)) (\(expense.id.short))"))
                }
            }
        }
    }

    private static let transfer = Command(
        "expense transfer", "Move money between two of your accounts", arguments: transferArguments,
        options: transferFields.options(except: transferArguments), examples: ["expense transfer Current Savings 300"]
    ) { call in
        var texts = call.texts(of: transferFields)
        for argument in transferArguments { texts[argument.name.lowercased()] = call[argument] }
        try call.showAdded(call.expenses().addTransfer(typed: texts))
    }
}

extension Option {
    static let delete = Option(name: "--delete", help: "Delete it instead")
}

extension Call {
    fileprivate func printAccounts(_ summaries: [AccountSummary]) {
        for summary in summaries {
            let balance = summary.balance.formatted(in: context.locale).padded(to: 14)
            let remarks = [
                summary.account.kind.label, summary.basis(in: context), summary.verdict(in: context), summary.omission,
            ]
            let details = terminal.text(Message(joining: remarks).description, summary.gaps.isEmpty ? .faint : .red)
            terminal.print("\(balance)  \(terminal.text(summary.account.name, .bold))  \(details)")
        }
    }
}
