import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore

extension Command {
    static let offsite = [status, start, send, stop, list, fetch]

    private static let status = Command("offsite", "Show where the daily backups go", examples: ["offsite"]) { call in
        try show(call.offsite().status(), for: call)
    }

    private static let start = Command(
        "offsite start", "Send each daily backup to a place, encrypted with a passphrase", arguments: [.place],
        options: Option.ofPlace, examples: ["offsite start https://cloud.example.org/remote.php/dav/files/me/Backups"]
    ) { call in
        let offsite = try call.offsite()
        let place = try call.placeInput(call[.place]).read()
        try offsite.start(
            at: place, passphrase: call.passphrase(isNew: true), from: call.existingStore(), on: call.context.today)
        try show(offsite.status(), for: call)
        call.terminal.note(
            "`keepsake serve` sends one each day. Keep the passphrase somewhere else than this computer.")
    }

    private static let send = Command(
        "offsite send", "Make the day's backup and send it, where no server runs", examples: ["offsite send"]
    ) { call in
        let offsite = try call.offsite()
        guard try offsite.status().place != nil else {
            throw Refusal(.notFound, "No place is set for the daily backups. `keepsake offsite start PLACE` sets one.")
        }
        try Backups(ofStoreAt: call.storeURL()).makeDaily(of: call.existingStore(), on: call.context.today, again: true)
        try offsite.send()
        try show(offsite.status(), for: call)
    }

    private static let stop = Command(
        "offsite stop", "Send no more backups. Those that are there stay", examples: ["offsite stop"]
    ) {
        call in
        try call.offsite().stop()
        try show(call.offsite().status(), for: call)
    }

    private static let list = Command(
        "offsite list", "Show the backups at a place. It needs no store", arguments: [.place], options: Option.ofPlace,
        examples: ["offsite list s3://household/backups"]
    ) { call in
        let entries = try BackupShelf(at: call.placeInput(call[.place]).read()).entries()
        try call.show(entries) {
            for entry in entries { call.terminal.print("\(entry.name)  \((entry.bytes >> 10).grouped) KB") }
            if entries.isEmpty { call.terminal.note("There is no backup there.") }
        }
    }

    private static let target = Argument(name: "FILE", help: "Where to write it, for `keepsake restore`")
    private static let name = Option(name: "--name", value: "N", help: "The backup's name, or its day. Else the newest")

    private static let fetch = Command(
        "offsite fetch", "Download a backup from a place. It needs no store", arguments: [.place, target],
        options: [name, .force] + Option.ofPlace, examples: ["offsite fetch s3://household/backups latest.backup"]
    ) { call in
        let url = try call.backupTarget(call[target])
        let shelf = try BackupShelf(at: call.placeInput(call[.place]).read())
        let wanted = call[name]
        guard let entry = try shelf.entries().first(where: { [nil, $0.name, $0.day.description].contains(wanted) })
        else {
            throw Refusal(.notFound, "There is no such backup there. `keepsake offsite list PLACE` shows them.")
        }
        try shelf.fetch(entry, to: url)
        try call.show(
            entry, or: "Wrote the backup of \(entry.day) to \(url.path). `keepsake restore FILE` puts it back.")
    }

    private static func show(_ status: OffsiteBackups.Status, for call: Call) throws {
        try call.show(status, or: status.summary.description)
    }
}

extension Call {
    fileprivate func offsite() throws -> OffsiteBackups {
        try requireOwner(to: "manage backups, which hold everything")
        return OffsiteBackups(ofStoreAt: try storeURL())
    }
}
