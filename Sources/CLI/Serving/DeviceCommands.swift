import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import Web

extension CommandSection {
    static let devices = CommandSection(commands: Command.devices, shownBy: [Devices.listName: "devices"])
}

extension Command {
    fileprivate static let devices = [list("devices"), list("devices list"), add, give, revoke]

    private static let name = Argument(name: "NAME", help: "What to call it")
    private static let device = Argument(name: "DEVICE", help: "Its name, or enough of its id")
    private static let kind = Option(
        name: "--kind", value: "K", help: "What it is (browser)", choices: ["browser", "api", "calendar", "caldav"])

    private static func list(_ words: String) -> Command {
        Command(words, "Show the paired devices and tokens", examples: [words]) { call in
            let devices = try call.devices()
            let all = try devices.all().map(devices.listing(of:))
            let terminal = call.terminal
            guard !call.has(.json) else { return try call.show(all, or: "") }
            for listing in all {
                let device = listing.device
                let detail =
                    [
                        devices.isLockedOut(device) ? "locked out" : listing.person?.name,
                        device.kind.label.description, Day(device.added, in: .current)?.description,
                    ]
                    .sentence() ?? ""
                terminal.print(
                    """
                    \(terminal.text(device.id.short, .faint))  \(terminal.text(device.name))  \
                    \(terminal.text(detail, .faint))
                    """
                )
            }
            if all.isEmpty { terminal.note("No device is paired. `keepsake devices add NAME` makes a code.") }
            try call.remindOfUnclaimed(among: devices)
        }
    }

    private static let add = Command(
        "devices add", "Make a pairing code, an API token, a calendar link or a CalDAV password", arguments: [name],
        options: [kind],
        examples: [
            "devices add Phone", "devices add Scripts --kind api", "devices add Tablet --person Partner",
            "devices add Reminders --kind caldav",
        ]
    ) { call in
        let kind = call[kind].flatMap(Devices.Kind.init) ?? .browser
        let grant = try call.devices().add(kind, named: call[name])
        try call.show(grant, or: kind == .caldav ? grant.secret : grant.link ?? grant.secret)
        if kind == .caldav, !call.has(.json) {
            call.terminal.note(
                "Give this password and any user name, with \(grant.link ?? "the server's address and /dav/")")
            call.terminal.note(
                "If the server is in another time zone than you, say yours with `keepsake reminders set --zone`.")
        }
        if kind == .browser, let link = grant.link { call.terminal.showPairing(link) }
    }

    private static let person = Argument(name: "PERSON", help: "The name of the person whose it is")

    private static let give = Command(
        "devices give", "Say whose a device is", arguments: [device, person], examples: ["devices give Tablet Partner"]
    ) { call in
        let devices = try call.devices()
        let owner = try call.roster().person(named: call[person])
        let given = try devices.give(call[device], to: owner)
        try call.show(devices.listing(of: given), or: "\(given.name.quoted) now acts as \(owner.name)")
    }

    private static let revoke = Command(
        "devices revoke", "Lock a device out at once", arguments: [device], examples: ["devices revoke Phone"]
    ) { call in
        let devices = try call.devices()
        let revoked = try devices.revoke(call[device])
        try call.show(devices.listing(of: revoked), or: "Revoked \(revoked.name.quoted)")
    }
}

extension Call {
    /// A lost phone can be revoked also while the store cannot be opened, or is not there.
    fileprivate func devices() throws -> ScopedDevices {
        let url = try storeURL()
        let devices = try Devices(besideStoreAt: url)
        if has(.person) { return ScopedDevices(devices, among: try roster()) }
        let known = try Disk.status(of: url.path) == nil ? nil : try? roster()
        return ScopedDevices(devices, among: known ?? Roster([]))
    }

    /// Nil if there have never been any.
    func pairedDevices() throws -> Devices? { try Devices.existing(besideStoreAt: storeURL()) }

    func remindOfUnclaimed(among devices: ScopedDevices) throws {
        guard let question = try devices.question() else { return }
        terminal.note("\(question) `keepsake devices give DEVICE PERSON` says it.")
    }
}

extension Terminal {
    func showPairing(_ link: String) {
        if link.hasPrefix("http") { QRCode(link)?.lines.forEach(noteInWhiteOnBlack) }
        note("To pair one device, open this within \(Devices.pairingMinutes) minutes: \(link)")
    }
}
