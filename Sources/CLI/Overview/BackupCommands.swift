import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

extension Command {
    private static let target = Argument(name: "FILE", help: "Where to write the backup")

    static let backup = Command(
        "backup", "Write a verified copy of the store, even while it is in use", arguments: [target], options: [.force],
        examples: ["backup ~/Backups/keepsake.sqlite"]
    ) { call in
        let url = URL(fileURLWithPath: call[target])
        let storePath = try call.storeURL().path
        guard try Disk.status(of: storePath) != nil else {
            throw Refusal(.notFound, "There is no store at \(storePath) to back up. Check --store and KEEPSAKE_STORE.")
        }
        try call.requireOwner(to: "make a backup, which holds everything")
        if !call.has(.force), try Disk.status(of: url.path)?.isRegularFile == true, try !call.store().owns(url.path) {
            throw Refusal(.conflict, "\(url.path) exists already. Choose another path.", remedy: .replace)
        }
        try call.store().backup(to: url, replacing: call.has(.force))
        try call.show(["path": url.path], or: "Wrote and verified \(url.path)")
    }

    private static let source = Argument(name: "FILE", help: "The backup. It is checked first, and left as it is")

    static let restore = Command(
        "restore", "Replace the store's content with a backup, and keep what it held", arguments: [source],
        examples: ["restore ~/Backups/keepsake.sqlite"]
    ) { call in
        try call.requireOwner(to: "restore a backup")
        let kept = try Store.restore(from: URL(fileURLWithPath: call[source]), to: call.storeURL())?.path ?? ""
        try call.show(["replaced": kept], or: "Restored \(call[source]). What the store held is now in \(kept)")
        // The restore is done, so a store that cannot be checked is for the next command to report.
        if let problems = try? call.household().problems(), !problems.isEmpty {
            call.terminal.note(
                "The backup has \(problems.count.counting("problem")), which `keepsake check --repair` mends.")
        }
    }
}
