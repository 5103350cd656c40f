import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Parameter {
    static let devicePerson = Parameter("person", help: "The name or id of the person whose it is")
}

extension Endpoint {
    private static let deviceFields = [
        Parameter("name", help: "What to call it"),
        Parameter("kind", .choice(Devices.Kind.choices), help: "What it is, by default a browser"), .devicePerson,
    ]

    /// They change another store than the user's, so they have no receipts.
    static let devices: [Endpoint] = [
        read("/devices", "Paired devices and tokens. A member gets their own") { visit in
            guard let devices = try visit.knownDevices() else { return ItemPage<DeviceListing>(items: []) }
            return try ItemPage(items: devices.all().map(devices.listing(of:)))
        },
        Endpoint(
            "POST", "/devices", "Make a pairing code, a token, a calendar link or a CalDAV password",
            body: .fields(deviceFields),
            bodyLimit: 4096, status: 201, reply: .json(Devices.Grant.self)
        ) { visit in
            let intent = try Intent(body: visit.request.body, allowing: deviceFields)
            let kind = try Devices.Kind(typed: intent.optional("kind") ?? "browser", as: "kind")
            let name = try intent.optional("name") ?? kind.label.description
            let person = try intent.text("person").map(visit.roster.person(named:))
            guard visit.canGrant(kind) else { throw Visit.needsNoPairing }
            if [.caldav, .calendar].contains(kind), person?.id ?? visit.roster.askerID == visit.roster.askerID {
                try visit.adoptZoneIfUnset()
            }
            let grant = try visit.devices().add(kind, named: name, for: person)
            guard visit.flag("html") else {
                return Response(status: 201, json: try StoredValue(encoding: grant).json())
            }
            let shown = visit.roster.hasSeveral ? person ?? visit.roster.asker : nil
            return Response(
                status: 201, html: DeviceSettings.html(of: grant, kind: kind, for: shown, origin: visit.origin))
        },
        Endpoint(
            "PATCH", "/devices/{id}", "Say whose a device is", body: .fields([.devicePerson]), bodyLimit: 4096,
            reply: .json(DeviceListing.self)
        ) { visit in
            let intent = try Intent(body: visit.request.body, allowing: [.devicePerson])
            let devices = try visit.devices()
            let device = try devices.give(
                visit.id().uuidString, to: visit.roster.person(named: intent.required("person")))
            return try Response(encoding: devices.listing(of: device))
        },
        Endpoint("POST", "/devices/{id}/revoke", "Lock a device out", bodyLimit: 1024, reply: .json(Confirmation.self))
        { visit in
            let device = try visit.devices().revoke(visit.id().uuidString)
            return try Response(encoding: Confirmation(message: "Revoked \(device.name.quoted)"))
        },
    ]
}

extension Visit {
    /// Those that the visitor may manage.
    func devices() throws -> ScopedDevices {
        ScopedDevices(try site.devices.open(), among: roster, askedBy: device.paired?.id)
    }

    /// The same, but nil in place of making their file.
    func knownDevices() throws -> ScopedDevices? { try site.devices.existing() == nil ? nil : devices() }

    /// Without pairing, only CalDAV asks for a secret.
    func canGrant(_ kind: Devices.Kind) -> Bool { site.doorkeeper != nil || kind == .caldav }
}
