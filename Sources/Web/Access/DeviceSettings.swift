import Household
import KeepsakeApps

/// The part of Settings about other devices and the calendar feed.
enum DeviceSettings {
    static let sheet = HTML.sheet(
        id: "grant-sheet", title: "Shown only once", fields: #"<div id="grant" class="grant"></div>"#)

    private static let feedAdvice: Message =
        "Subscribe to the link in your calendar, and it reminds you of what is due."

    static func html(for visit: Visit) throws -> HTML {
        guard let devices = try visit.site.doorkeeper?.devices.all() else {
            let note: Message = "\(feedAdvice) To use Keepsake on a phone, start it with --host or --public-url."
            return .group(
                "Other devices", [.linkRow("Calendar feed", icon: "appointments", to: "/calendar.ics")], note: note)
        }
        let rows = devices.map { device -> HTML in
            let added = Day(device.added, in: visit.context.timeZone)?.label(in: visit.context)
            let kind = device.id == visit.device.paired?.id ? "This device" : device.kind.label
            return """
                <div class="row entry"><div class="row-main"><span class="words">\(device.name)<span class="detail">\
                \(Message(joining: [kind, added.map(Message.init(verbatim:))]))\
                </span></span></div>\
                <button class="text-button danger" data-posts="/api/v1/devices/\(device.id)/revoke" aria-label="Revoke \
                \(device.name)">Revoke</button></div>
                """
        }
        let offers: [(title: Message, kind: Devices.Kind)] = [
            ("Pair a device", .browser), ("New calendar link", .calendar), ("New API token", .api),
        ]
        let actions = offers.map { title, kind in HTML.buttonRow(title, icon: "plus", [.data(.grants, kind.rawValue)]) }
        return .group("Devices", rows + actions)
    }

    static func html(of grant: Devices.Grant, kind: Devices.Kind) -> HTML {
        let advice: Message =
            switch kind {
            case .api: "Send it as “Authorization: Bearer …”."
            case .calendar: feedAdvice
            case .browser, .pairing:
                "Scan it, or type the code \(grant.secret), within \(Devices.pairingMinutes) minutes."
            }
        return """
            \(grant.link.flatMap(QRCode.init)?.html)<p>\(advice)</p><p class="group panel"><code>\
            \(grant.link ?? grant.secret)</code></p>
            """
    }
}
