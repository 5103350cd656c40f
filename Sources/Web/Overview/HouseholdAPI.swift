import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Endpoint {
    static let household = history + backups + [search, check, repair, theme]

    private static let step = Parameter("step", .whole, help: "The step of the history to take back")

    private static let history: [Endpoint] = [
        intent("POST", "/undo", "Take back this device's last step, or a chosen one", fields: [step]) { visit, intent in
            let household = try visit.household()
            guard let step: Int64 = try intent.optional("step") else { return UndoOutcome(try household.undo()) }
            return UndoOutcome(try household.undo(step: step))
        }.wrapped { visit, respond in try visit.household().passingOverRefusedUndo(respond) },
        intent("POST", "/redo", "Make the last undone step again") { visit, _ in
            UndoOutcome(try visit.household().redo())
        },
        read("/history", "Steps, the newest first", query: paging) { visit in
            let before = try visit.number("after", in: 1...Int.max)
            let limit = try visit.pageLength()
            let entries = try visit.household().history(before: before.map(Int64.init), limit: limit)
            return ItemPage(items: entries, next: entries.count == limit ? entries.last?.step.description : nil)
        },
    ]

    /// Neither a backup nor a restore can run inside a transaction, so they have no receipts.
    private static let backups: [Endpoint] = [
        read("/backups", "Backups, the newest first") { visit in try ItemPage(items: visit.backups().all()) },
        Endpoint("POST", "/backups", "Back up now", bodyLimit: 1024, reply: .json(Confirmation.self)) { visit in
            try visit.backups().makeDaily(of: visit.household().store.whole, on: visit.context.today, again: true)
            return try Response(encoding: Confirmation(message: "The backup is written and verified."))
        },
        Endpoint(
            "POST", "/backups/{name}/restore", "Restore a backup", bodyLimit: 1024, reply: .json(RestoreOutcome.self)
        ) { visit in
            let replaced = try visit.backups().restore(visit.request.parameters["name"] ?? "")
            let problems = try? visit.household().problems()
            let done: Message = "Restored. What it replaced is first among the backups."
            let advice: Message? = problems?.isEmpty == false ? "It needs “Check and repair”." : nil
            return try Response(
                encoding: RestoreOutcome(
                    message: Message(joining: [done, advice], separator: " "), replaced: replaced?.path))
        },
    ]

    private static let search = read("/search", "Records of every app", query: ["q", "limit"]) { visit in
        try ItemPage(items: visit.household().search(visit.request.query["q"] ?? "", limit: visit.pageLength()))
    }

    private static let check = read("/check", "Verify the whole store") { visit in
        try CheckListing(visit.household().check())
    }

    private static let repair = intent("POST", "/repair", "Mend what breaks the apps' rules, as one step") { visit, _ in
        try RepairOutcome(visit.household().repair())
    }

    private static let theme = intent("PATCH", "/theme", "Set this device's theme", fields: [.theme]) { visit, intent in
        try visit.setTheme(Theme(typed: intent.required("theme"), as: "theme"))
        return ["theme": try visit.theme().rawValue]
    }
}

private struct RestoreOutcome: Encodable {
    let message: Message
    let replaced: String?
}

private struct RepairOutcome: Encodable {
    let message: Message
    let repairs: [String]

    /// The message has as many as a toast can show.
    init(_ repairs: [String]) {
        self.repairs = repairs
        let first = repairs.prefix(3).joined(separator: " ")
        message =
            repairs.isEmpty ? "There was nothing to repair." : "Made \(repairs.count.counting("repair")). \(first)"
    }
}
