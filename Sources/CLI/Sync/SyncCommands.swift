import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync
import Web

extension CommandSection {
    static let sync = CommandSection(
        commands: Command.sync + Command.conflicts + Command.offsite,
        shownBy: [Store.conflictListName: "sync conflicts"])
}

extension Command {
    fileprivate static let sync = [round, create, invite, join, status, resend, move, leave]

    private static let name = Option(
        name: "--name", value: "N", help: "What other computers call this one. Else its host name")
    private static let codeLimit = 1 << 16

    private static let round = Command("sync", "Exchange changes with the other computers", examples: ["sync"]) {
        call in
        try call.show(call.sync().run())
    }

    private static let create = Command(
        "sync create",
        "Make a vault, and put the store into it. A login is asked for, or is in KEEPSAKE_USER and KEEPSAKE_PASSWORD",
        arguments: [.place], options: [name] + Option.ofPlace,
        examples: [
            "sync create ~/Dropbox/Keepsake", "sync create https://cloud.example.org/remote.php/dav/files/me/Keepsake",
            "sync create s3://household/keepsake --endpoint https://s3.example.org",
        ]
    ) { call in
        try call.show(call.sync().create(at: call.placeInput(call[.place]).read(), name: call[name]))
        call.terminal.note("`keepsake sync invite` gives the code that another computer joins with.")
    }

    private static let invite = Command(
        "sync invite", "Print the code that another computer joins with", examples: ["sync invite"]
    ) {
        call in
        let invitation = try call.sync().invitation()
        try call.show(InvitationListing(invitation), or: invitation.code)
        if call.terminal.isAttended { QRCode(invitation.code)?.lines.forEach(call.terminal.noteInWhiteOnBlack) }
        call.terminal.note(
            "Give it to `keepsake sync join` there. It opens all of your data, and holds the storage's login.")
    }

    private static let preview = Option(name: "--preview", help: "Only show what joining would do")
    private static let otherPlace = Option(
        name: "--place", value: "PLACE", help: "Where the vault is here, if that differs")

    private static let join = Command(
        "sync join", "Merge the store with a vault. The invitation is read from standard input",
        options: [preview, name, otherPlace] + Option.ofPlace,
        examples: ["sync join", "sync join --preview", "sync join --place ~/Dropbox/Keepsake"]
    ) { call in
        let code =
            call.terminal.isAttended
            ? call.terminal.ask("Invitation:")
            : try FileHandle.standardInput.read(upToCount: codeLimit).map { String(decoding: $0, as: UTF8.self) }
        let ownPlace = try call.placeInput(call[otherPlace] ?? "", asks: false)
        let invitation = try ownPlace.invitation(code: code ?? "")
        let outcome = try call.sync().join(invitation, name: call[name], isPreview: call.has(preview))
        try call.show(outcome)
        if let backup = outcome.backup { call.terminal.note("What the store held before is in \(backup)") }
    }

    private static let status = Command("sync status", "Show when each computer last synced", examples: ["sync status"])
    { call in
        let status = try call.sync().status()
        let conflictCount = try call.household().store.conflictCount()
        try call.show(SyncStatusListing(status, conflictCount: conflictCount)) {
            let terminal = call.terminal
            if let status { show(status, in: terminal, context: call.context) } else { terminal.print("Sync is off.") }
            if conflictCount > 0 {
                terminal.print("\(conflictCount.counting("conflict")) to settle. `keepsake sync conflicts` shows them.")
            }
        }
    }

    private static let resend = Command(
        "sync resend", "Put everything into a vault that was emptied, rolled back or moved", examples: ["sync resend"]
    ) { call in
        let outcome = try call.sync().resend()
        try call.show(outcome, saying: "The vault has all that this computer has.")
    }

    private static let move = Command(
        "sync move", "Go on with the vault under another path, address or login", arguments: [.place],
        options: Option.ofPlace, examples: ["sync move /mnt/shared/Keepsake"]
    ) { call in
        let message = try call.sync().move(to: call.placeInput(call[.place]).read())
        try call.show(["message": message], or: message.description)
    }

    private static let leave = Command("sync leave", "Turn sync off here, and keep all data", examples: ["sync leave"])
    { call in
        let message = try call.sync().leave()
        try call.show(["message": message], or: message.description)
    }

    private static func show(_ status: SyncStatus, in terminal: Terminal, context: DeviceContext) {
        terminal.print(terminal.text("The vault is at \(status.place)"))
        for computer in status.devices {
            let details = Message(joining: [
                computer.id == status.deviceID ? "this computer" : nil,
                "last synced: \(computer.lastSynced.label(in: context))",
            ])
            terminal.print("  \(terminal.text(computer.name))  \(terminal.text(details.description, .faint))")
        }
        if status.hasUnsentChanges { terminal.print("Changes wait to be sent.") }
        if let failure = status.failure {
            terminal.print(terminal.text("The last round failed. \(failure.refusal)", .red))
        }
        for warning in status.warnings { terminal.print(terminal.text(warning)) }
    }
}

extension Call {
    fileprivate func sync() throws -> HouseholdSync { HouseholdSync(try household()) }

    fileprivate func show(_ outcome: SyncOutcome, saying message: Message? = nil) throws {
        try show(outcome, or: (message ?? outcome.message).description)
        terminal.show(outcome.repairs.map(\.description), through: terminal.note)
        outcome.warnings.forEach(terminal.warn)
        if outcome.conflictCount > 0, !outcome.isPreview { terminal.note("`keepsake sync conflicts` shows them.") }
    }
}
