import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

extension Command {
    private static let discard = Option(name: "--discard", value: "ID", help: "Delete this unreadable record first")
    private static let repair = Option(
        name: "--repair", help: "Mend what breaks the apps' rules first, as one step that undo takes back")

    static let check = Command(
        "check", "Verify the whole store, and show records that cannot be read or break a rule",
        options: [discard, repair], examples: ["check", "check --repair", "check --discard 3f2a"]
    ) { call in
        let household = try call.household()
        if let id = call[discard] {
            call.terminal.show(try household.discard(startingWith: id).map(\.description), through: call.terminal.note)
            call.terminal.note("Discarded the record. `keepsake undo` brings it back.")
        }
        if call.has(repair) { try tell(ofRepairs: household.repair(), in: call.terminal) }
        let report = try household.check()
        let path = try call.storeURL().path
        try call.show(
            CheckListing(report), or: "\(path): \(report.recordCount.counting("record")), \(verdict(of: report))")
        for record in report.unreadableRecords {
            call.terminal.warn(record.description)
            call.terminal.note("  It holds: \(String(decoding: record.bytes, as: UTF8.self).prefix(300))")
        }
        call.terminal.show(report.problems.map(\.message), through: call.terminal.warn)
        guard !report.isSound, !call.has(discard) else { return }
        if !report.unreadableRecords.isEmpty {
            call.terminal.note(
                "They are kept as they are. A newer Keepsake may read them, and `check --discard ID` deletes one.")
        }
        if !report.problems.isEmpty {
            call.terminal.note("`keepsake check --repair` mends the records that break a rule.")
        }
        call.status = .failed
    }

    private static func verdict(of report: CheckReport) -> String {
        let unreadable = report.unreadableRecords.count
        let reading = unreadable == 0 ? "all readable" : "\(unreadable.grouped) unreadable"
        return report.problems.isEmpty ? reading : "\(reading), \(report.problems.count.counting("problem"))"
    }

    private static func tell(ofRepairs repairs: [String], in terminal: Terminal) {
        guard !repairs.isEmpty else { return terminal.note("There was nothing to repair.") }
        terminal.show(repairs, through: terminal.note)
        terminal.note("Made \(repairs.count.counting("repair")) in one step, which `keepsake undo` takes back.")
    }
}
