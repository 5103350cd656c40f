import Household
import KeepsakeApps
import KeepsakeStore

extension Command {
    static let conflicts = [list, resolve]

    private static let list = Command("sync conflicts", "Show what has lost in a merge", examples: ["sync conflicts"]) {
        call in
        let conflicts = try call.household().conflicts()
        let terminal = call.terminal
        try call.show(conflicts) {
            for conflict in conflicts {
                let heading = Message(joining: [conflict.heading, conflict.isGone ? "deleted since" : nil])
                terminal.print(
                    "\(terminal.text(conflict.id.short, .faint))  \(terminal.text(heading.description, .bold))")
                for side in conflict.sides {
                    terminal.print(terminal.text("  \(side.label)"))
                    terminal.print(terminal.text("    kept:   \(side.kept)"))
                    terminal.print(terminal.text("    other:  \(side.other)"))
                }
            }
            terminal.note(
                conflicts.isEmpty
                    ? "There is no conflict." : "`keepsake sync resolve ID --keep` or `--use-other` settles one.")
        }
    }

    private static let id = Argument(name: "ID", help: "Enough of the conflict's id, or all with --keep")
    private static let keep = Option(name: "--keep", help: "Leave the record as it is")
    private static let useOther = Option(name: "--use-other", help: "Give it the value that lost, or delete it again")

    private static let resolve = Command(
        "sync resolve", "Settle a conflict for every computer", arguments: [id], options: [keep, useOther],
        examples: ["sync resolve 3f2a --use-other", "sync resolve all --keep"]
    ) { call in
        guard call.has(keep) != call.has(useOther) else { throw call.usageError("Give either --keep or --use-other.") }
        guard !call[id].isBlank else { throw call.usageError("ID is empty.") }
        if call[id] == "all", call.has(keep) {
            let count = try call.household().keepAllConflicts()
            return try call.show(["count": count], or: "Settled \(count.counting("conflict"))")
        }
        let conflict = try call.household().settleConflict(call[id], call.has(keep) ? .keep : .useOther)
        let value = call.has(keep) ? conflict.kept : conflict.other
        try call.show(conflict, or: "Settled the conflict of \(conflict.heading) for \(value.quoted)")
    }
}
