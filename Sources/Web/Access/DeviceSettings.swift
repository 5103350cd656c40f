import Household
import Overview

/// The part of Settings about other devices and the calendar feed.
enum DeviceSettings {
    static let sheet = HTML.sheet(
        id: "grant-sheet", title: "Shown only once", fields: #"<div id="grant" class="grant"></div>"#)

    private static let feedAdvice = "Subscribe to the link in your calendar, and it reminds you of what is due."

    static func html(for visit: Visit) throws -> HTML {
        guard let devices = try visit.site.doorkeeper?.devices.all() else {
            let note = "\(feedAdvice) To use Keepsake on a phone, start it with --host or --public-url."
            return .group(
                "Other devices", [.linkRow("Calendar feed", icon: "appointments", to: "/calendar.ics")], note: note)
        }
        let rows = devices.map { device -> HTML in
            let added = Day(device.added, in: visit.context.timeZone)?.label(in: visit.context)
            let kind = device.kind == .api ? "API" : device.kind.rawValue.asSentence
            return """
                <div class="row entry"><div class="row-main"><span class="words">\(device.name)<span class="detail">\
                \([device.id == visit.device.paired?.id ? "This device" : kind, added].sentence() ?? "")\
                </span></span></div>\
                <button class="text-button danger" data-posts="/api/v1/devices/\(device.id)/revoke" aria-label="Revoke \
                \(device.name)">Revoke</button></div>
                """
        }
        let actions = [("Pair a device", "browser"), ("New calendar link", "calendar"), ("New API token", "api")].map {
            title, kind -> HTML in
            #"<button class="field action" data-grants="\#(kind)">\#(.icon("plus"))\#(title)</button>"#
        }
        return .group("Devices", rows + actions)
    }

    static func html(of grant: Devices.Grant, kind: Devices.Kind) -> HTML {
        let advice =
            [.api: "Send it as “Authorization: Bearer …”.", .calendar: feedAdvice][kind]
            ?? "Scan it, or type the code \(grant.secret), within \(Devices.pairingMinutes) minutes."
        return """
            \(grant.link.flatMap(QRCode.init)?.html)<p>\(advice)</p><p class="group panel"><code>\
            \(grant.link ?? grant.secret)</code></p>
            """
    }
}
