import Household
import KeepsakeApps

extension Command {
    private static let text = Argument(name: "TEXT", help: "Words, or their starts. Case and accents do not count")
    private static let limit = Option(name: "--limit", value: "N", help: "The most records of each kind (50)")

    static let search = Command(
        "search", "Find records in every app", arguments: [text], options: [limit], examples: [#"search "oat mil""#]
    ) { call in
        let limit = try call.number(limit, in: 1...Int.max) ?? 50
        let hits = try call.household().search(call[text], limit: limit)
        guard !call.has(.json) else { return try call.show(hits, or: "") }
        let terminal = call.terminal
        for hit in hits {
            let id = terminal.text(hit.id.short, .faint)
            let detail = terminal.text(hit.detail, .faint)
            terminal.print("\(id)  \(terminal.text(hit.title))  \(detail)")
        }
        if hits.isEmpty { terminal.note("Nothing matches \(call[text].quoted).") }
    }
}
