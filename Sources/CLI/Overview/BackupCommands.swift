import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore

extension Command {
    private static let target = Argument(name: "FILE", help: "Where to write the backup")
    private static let encrypt = Option(
        name: "--encrypt", help: "Encrypt it with a passphrase, which is asked for or is in KEEPSAKE_PASSPHRASE")

    static let backup = Command(
        "backup", "Write a verified copy of the store, even while it is in use", arguments: [target],
        options: [.force, encrypt], examples: ["backup ~/Backups/keepsake.sqlite", "backup keepsake.backup --encrypt"]
    ) { call in
        let store = try call.existingStore()
        try call.requireOwner(to: "make a backup, which holds everything")
        let url = try call.backupTarget(call[target])
        if call.has(encrypt) {
            try SealedBackup.write(store, to: url, with: SealedBackup.newKey(from: call.passphrase(isNew: true)))
        } else {
            try store.backup(to: url, replacing: call.has(.force))
        }
        try call.show(["path": url.path], or: "Wrote and verified \(url.path)")
    }

    private static let source = Argument(
        name: "FILE",
        help: "The backup. It is checked first, and left as it is. An encrypted one asks for its passphrase")
    private static let everywhere = Option(
        name: "--everywhere", help: "Put the computers that this one syncs with back too")

    static let restore = Command(
        "restore", "Replace the store's content with a backup, and keep what it held", arguments: [source],
        options: [everywhere], examples: ["restore ~/Backups/keepsake.sqlite", "restore keepsake.backup --everywhere"]
    ) { call in
        try call.requireOwner(to: "restore a backup")
        let (url, storeURL) = (URL(fileURLWithPath: call[source]), try call.storeURL())
        let restore = { (backup: URL) in
            try call.has(everywhere)
                ? HouseholdSync(call.household()).restoreEverywhere(from: backup)
                : Store.restore(from: backup, to: storeURL)
        }
        let replaced =
            try SealedBackup.isSealed(url.path)
            ? SealedBackup.withBackup(in: url, passphrase: call.passphrase(isNew: false), beside: storeURL, restore)
            : restore(url)
        let kept = replaced?.path ?? ""
        try call.show(["replaced": kept], or: "Restored \(call[source]). What the store held is now in \(kept)")
        // The restore is done, so a store that cannot be checked is for the next command to report.
        guard let household = try? call.household() else { return }
        if let problems = try? household.problems(), !problems.isEmpty {
            call.terminal.note(
                "The backup has \(problems.count.counting("problem")), which `keepsake check --repair` mends.")
        }
        guard (try? HouseholdSync(household).status()) != nil else { return }
        guard !call.has(everywhere) else {
            return call.terminal.note("The next sync puts the other computers back too.")
        }
        call.terminal.note(
            "The next sync brings back all that was synced since. To keep the backup's state, add --everywhere.")
        if try !household.store.whole.isSyncing() {
            call.terminal.note(
                "The backup is from before sync, so all that only it has will reach the other computers.")
        }
    }
}

extension Call {
    /// For a command that must not make an empty store and back that up.
    func existingStore() throws -> Store {
        let path = try storeURL().path
        guard try Disk.status(of: path) != nil else {
            throw Refusal(.notFound, "There is no store at \(path) to back up. Check --store and KEEPSAKE_STORE.")
        }
        return try store()
    }

    /// Where a backup may be written: never over a store that is in use, and over another file only with --force.
    func backupTarget(_ path: String) throws -> URL {
        let url = URL(fileURLWithPath: path)
        guard let status = try Disk.status(of: url.path) else { return url }
        let own = try storeURL().resolvingSymlinksInPath()
        let isOwn = try Store.isFile(url.path, ofStoreAt: own.path)
        let devices = try Disk.status(of: Devices.url(besideStoreAt: own).path)
        let logSize = try Disk.status(of: url.path + "-wal")?.size ?? 0
        guard !isOwn, status.identity != devices?.identity, logSize == 0 else {
            throw Refusal(.conflict, "\(url.path) is a store in use, or a part of one. Choose another path.")
        }
        guard has(.force), status.isRegularFile else {
            let remedy: Remedy? = status.isRegularFile ? .replace : nil
            throw Refusal(.conflict, "\(url.path) exists already. Choose another path.", remedy: remedy)
        }
        return url
    }
}
