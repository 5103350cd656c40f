import Expenses
import Household

extension Command {
    static let bills = [bill, list]

    private static let name = Argument(
        name: "NAME", help: "The bill, or its id as `expense bills` shows it. It is made if it is new")
    private static let fields = Bill.fields.parameters.except("name")
    private static let rename = Option(name: "--rename", value: "N", help: "Its new name")
    private static let find = Option(name: "--find", help: "First look for new ones in the last 400 days")

    private static let bill = Command(
        "expense bill", "Add or change a bill that comes again", arguments: [name],
        options: fields.options() + [rename, .delete],
        examples: ["expense bill Rent --amount 1150 --every month --due 2027-04-01"]
    ) { call in
        let model = try call.expenses()
        let all = try model.bills()
        let known = all.filter { $0.bill.name.isSameName(as: call[name].trimmed) || $0.id.short == call[name] }
        guard known.count < 2 else { throw call.usageError("Several bills have that name. Give the id of one.") }
        var texts = call.texts(of: fields)
        if call.has(.delete) {
            let status = try known.first.found("bill")
            try model.deleteBill(status.id)
            return try call.show(BillListing(status), or: "Deleted \(status.bill.name.quoted)")
        }
        let isNew = known.isEmpty && !call.has(rename)
        texts["name"] = isNew ? call[name] : call[rename]
        let status =
            try isNew ? model.addBill(typed: texts) : model.editBill(known.first.found("bill").id, typed: texts)
        try call.show(BillListing(status)) { call.printBills([status]) }
    }

    private static let list = Command(
        "expense bills", "Show the bills, the next one first", options: [find], examples: ["expense bills --find"]
    ) { call in
        let model = try call.expenses()
        if call.has(find) { try model.findBills() }
        let bills = try model.bills()
        try call.show(bills.map(BillListing.init)) {
            call.printBills(bills)
            if bills.isEmpty {
                call.terminal.note("No bills yet. Add one with `keepsake expense bill NAME --amount A`.")
            }
        }
    }
}

extension Call {
    fileprivate func printBills(_ bills: [BillStatus]) {
        for status in bills {
            let amount = status.expected.formatted(in: context.locale).padded(to: 13)
            let remarks = [status.bill.interval.label, status.history(in: context), status.priceNews(in: context)]
            let words =
                "\(terminal.text(status.bill.name))  \(terminal.text(Message(joining: remarks).description, .faint))"
            terminal.print("\(terminal.text(status.id.short, .faint))  \(status.next)\(amount)  \(words)")
        }
    }
}
