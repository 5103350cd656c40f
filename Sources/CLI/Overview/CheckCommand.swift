import Foundation
import Household
import KeepsakeStore
import Overview

extension Command {
    private static let discard = Option(name: "--discard", value: "ID", help: "Delete this unreadable record first")

    static let check = Command(
        "check", "Verify the whole store, and show records that cannot be read", options: [discard],
        examples: ["check", "check --discard 3f2a"]
    ) { call in
        let health = HealthModel(store: try call.store(), context: call.context)
        if let id = call[discard] {
            try health.discard(startingWith: id)
            call.terminal.note("Discarded the record. `keepsake undo` brings it back.")
        }
        let report = try health.check()
        let verdict = report.ok ? "all readable" : "\(report.unreadable.count.grouped) unreadable"
        let path = try call.storeURL().path
        try call.show(report, or: "\(path): \(report.records.counting("record")), \(verdict)")
        for record in report.unreadable {
            call.terminal.warn(record.message)
            call.terminal.note("  It holds: \(record.content.prefix(300))")
        }
        guard !report.ok, !call.has(discard) else { return }
        call.terminal.note(
            "They are kept as they are. A newer Keepsake may read them, and `check --discard ID` deletes one.")
        call.status = .failed
    }
}
