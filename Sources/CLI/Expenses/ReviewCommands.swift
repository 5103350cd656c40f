import Expenses
import Household

extension Command {
    static let review = [list, payee, accept, decline, apart]

    private static let offer = Argument(name: "ID", help: "The offer's id, as `expense review` shows it")
    private static let name = Argument(name: "NAME", help: "The payee")
    private static let category = Option(name: "--category", value: "C", help: "For its spending that has none")
    private static let transfer = Option(name: "--transfer", help: "Mark that spending as transfers instead")
    private static let once = Option(name: "--once", help: "Give later expenses no category")
    private static let rename = Option(name: "--rename", value: "N", help: "Its new name, also for later expenses")

    private static let list = Command(
        "expense review", "Show what may count twice, and the payees without a category", examples: ["expense review"]
    ) { call in
        let model = try call.expenses()
        let (offers, payees) = try (model.offers(), model.unsortedPayees())
        let terminal = call.terminal
        try call.show(ReviewListing(offers: offers, payees: payees, among: call.roster())) {
            for offer in offers {
                terminal.print("\(terminal.text(offer.id.short, .faint))  \(offer.question)")
                for side in [offer.first, offer.second] {
                    terminal.print("    \(terminal.text(side.brief(in: call.context).description))")
                }
            }
            if !offers.isEmpty { terminal.note("Answer each with `keepsake expense accept ID` or `decline ID`.") }
            for payee in payees {
                let hint = payee.suggestion.map { terminal.text("  was \($0) before", .faint) } ?? ""
                terminal.print("\(String(payee.count).padded(to: 6))  \(terminal.text(payee.name))\(hint)")
            }
            if !payees.isEmpty { terminal.note("Sort each with `keepsake expense payee NAME --category C`.") }
            if offers.isEmpty, payees.isEmpty { terminal.note("Nothing is left to review.") }
        }
    }

    private static let payee = Command(
        "expense payee", "Give a payee a category or a name, now and from now on", arguments: [name],
        options: [category, transfer, once, rename],
        examples: ["expense payee \"Tesco Stores\" --category Groceries --rename Tesco"]
    ) { call in
        guard [category, transfer, rename].contains(where: call.has) else {
            throw call.usageError("Give --category, --transfer or --rename.")
        }
        let model = try call.expenses()
        let count = try model.change(
            payee: call[name], category: call[category], isTransfer: call.has(transfer), name: call[rename],
            remembers: !call.has(once))
        try call.show(["count": count], or: "Changed \(count.counting("expense"))")
    }

    private static let accept = Command(
        "expense accept", "Make an offer's two expenses one payment", arguments: [offer],
        examples: ["expense accept 3f2a"]
    ) { call in
        let model = try call.expenses()
        try model.acceptOffer(model.offerID(startingWith: call[offer]))
        try call.show(["count": 1], or: "They count once now")
    }

    private static let decline = Command(
        "expense decline", "Leave an offer's two expenses apart", arguments: [offer], examples: ["expense decline 3f2a"]
    ) { call in
        let model = try call.expenses()
        try model.declineOffer(model.offerID(startingWith: call[offer]))
        try call.show(["count": 1], or: "They stay apart")
    }

    private static let apart = Command(
        "expense apart", "Take a match or a transfer apart", arguments: [.expenseID], examples: ["expense apart 3f2a"]
    ) { call in
        let model = try call.expenses()
        let id = try call.expenseID()
        try model.takeApart(id)
        try call.show("Set apart", model.expense(id))
    }
}
