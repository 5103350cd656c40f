import Foundation
import Household
import KeepsakeApps
import Web

extension CommandSection {
    static let devices = CommandSection(commands: Command.devices, shownBy: [Devices.listName: "devices"])
}

extension Command {
    fileprivate static let devices = [list("devices"), list("devices list"), add, revoke]

    private static let name = Argument(name: "NAME", help: "What to call it")
    private static let device = Argument(name: "DEVICE", help: "Its name, or enough of its id")
    private static let kind = Option(
        name: "--kind", value: "K", help: "What it is (browser)", choices: ["browser", "api", "calendar"])

    private static func list(_ words: String) -> Command {
        Command(words, "Show the paired devices and tokens", examples: [words]) { call in
            let all = try call.devices().all()
            let terminal = call.terminal
            guard !call.has(.json) else { return try call.show(all, or: "") }
            for device in all {
                let detail =
                    [device.kind.label.description, Day(device.added, in: .current)?.description].sentence() ?? ""
                terminal.print(
                    """
                    \(terminal.text(device.id.short, .faint))  \(terminal.text(device.name))  \
                    \(terminal.text(detail, .faint))
                    """
                )
            }
            if all.isEmpty { terminal.note("No device is paired. `keepsake devices add NAME` makes a code.") }
        }
    }

    private static let add = Command(
        "devices add", "Make a pairing code, an API token or a calendar link", arguments: [name], options: [kind],
        examples: ["devices add Phone", "devices add Scripts --kind api"]
    ) { call in
        let kind = call[kind].flatMap(Devices.Kind.init) ?? .browser
        let grant = try call.devices().add(kind, named: call[name])
        try call.show(grant, or: grant.link ?? grant.secret)
        if kind == .browser, let link = grant.link { call.terminal.showPairing(link) }
    }

    private static let revoke = Command(
        "devices revoke", "Lock a device out at once", arguments: [device], examples: ["devices revoke Phone"]
    ) { call in
        let revoked = try call.devices().revoke(call[device])
        try call.show(revoked, or: "Revoked \(revoked.name.quoted)")
    }
}

extension Call {
    fileprivate func devices() throws -> Devices { try Devices(besideStoreAt: storeURL()) }
}

extension Terminal {
    func showPairing(_ link: String) {
        if link.hasPrefix("http") { QRCode(link)?.lines.forEach(noteInWhiteOnBlack) }
        note("To pair one device, open this within \(Devices.pairingMinutes) minutes: \(link)")
    }
}
