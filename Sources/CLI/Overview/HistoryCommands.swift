import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore

extension Command {
    private static let step = Option(name: "--step", value: "N", help: "Take back this step of the history instead")

    static let undo = Command(
        "undo", "Take back the last change made in the terminal", options: [step], examples: ["undo", "undo --step 41"]
    ) { call in
        let chosen = try call.number(step, in: 1...Int.max)
        let household = try call.household()
        let outcome = UndoOutcome(try chosen.map { try household.undo(step: Int64($0)) } ?? household.undo())
        try call.show(outcome, or: outcome.message.description)
    }

    static let redo = Command("redo", "Make the last undone change again", examples: ["redo"]) { call in
        let outcome = UndoOutcome(try call.household().redo())
        try call.show(outcome, or: outcome.message.description)
    }

    private static let limit = Option(name: "--limit", value: "N", help: "Show this many steps (30)")
    private static let keep = Option(name: "--keep", value: "N", help: "From now on, keep this many steps")
    private static let erase = Option(
        name: "--erase", help: "Forget every step, and all trace in the store of what was deleted. Backups keep it")
    private static let removeBackups = Option(
        name: "--remove-backups", help: "With --erase: also delete the backups and copies beside the store")

    static let history = Command(
        "history", "Show what changed and when, newest first", options: [limit, keep, erase, removeBackups],
        examples: ["history", "history --keep 5000", "history --erase", "history --erase --remove-backups"]
    ) { call in
        guard call.has(erase) || !call.has(removeBackups) else {
            throw call.usageError("--remove-backups goes with --erase.")
        }
        if call.has(keep) || call.has(erase) { try call.requireOwner(to: "shorten or erase the history") }
        let household = try call.household()
        let count = try call.number(limit, in: 1...Int.max) ?? 30
        if let kept = try call.number(keep, in: 1...1_000_000) {
            try call.store().setHistoryLimit(kept)
            call.terminal.note("The history now keeps \(kept.counting("step")).")
        }
        if call.has(erase) { try eraseHistory(call) }
        let entries = try household.history(limit: count)
        guard !call.has(.json) else { return try call.show(entries, or: "") }
        let width = String(entries.first?.step ?? 0).count
        for entry in entries {
            let number = String(entry.step).padded(to: width)
            let origin = call.terminal.text("\(number)  \(entry.day) \(entry.clock)", .faint)
            let remarks = [entry.person, entry.device, entry.isTakenBack ? "taken back" : nil]
            let remark = call.terminal.text(" (\(Message(joining: remarks, separator: ", ")))", .faint)
            call.terminal.print("\(origin)  \(call.terminal.text(entry.text.description))\(remark)")
        }
        if entries.isEmpty { call.terminal.note("The history is empty.") }
    }

    private static func eraseHistory(_ call: Call) throws {
        let store = try call.store()
        let backups = Backups(ofStoreAt: try call.storeURL())
        let terminal = call.terminal
        // Until a round has sent a deletion, sync holds a copy of the record.
        if try store.isSyncing(), (try? HouseholdSync(call.household()).run()) == nil {
            terminal.warn(
                "Sync failed, so what was deleted since its last round stays in the store. Erase again later.")
        }
        try store.eraseHistory()
        if call.has(removeBackups) {
            for path in try backups.replaceCopies(of: store, on: call.context.today) {
                terminal.note("Removed \(path)")
            }
            for backup in try backups.all() { terminal.note("Wrote a new backup, \(backup.path)") }
        } else if case let copies = try backups.copies(), !copies.isEmpty {
            terminal.note("These backups and copies of the store may still hold what was deleted:")
            for path in copies { terminal.note("  \(path)") }
            terminal.note("`keepsake history --erase --remove-backups` deletes them for good.")
        }
        terminal.note("Backups and exports that you made yourself keep what they hold.")
        guard try store.isSyncing() else { return }
        terminal.note(
            "Sync keeps deleted lists, cards, exercises, workouts, accounts and people, without what was in them. The "
                + "other computers keep their history, and the vault keeps deleted text until it is compacted.")
    }
}
