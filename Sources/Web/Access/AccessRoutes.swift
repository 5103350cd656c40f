import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension WebRoute {
    /// Opening a link does not use its code up, since messengers and scanners open links by themselves.
    static let pairing: [WebRoute] = [
        get("/pair") { visit in
            Response(html: PairingPage.html(code: visit.request.query["code"] ?? "", hasFailed: false))
        },
        WebRoute("POST", "/pair", bodyLimit: 4096) { visit in
            let request = visit.request
            let doorkeeper = try visit.doorkeeper()
            guard let token = try doorkeeper.pair(code: request.formField("code"), named: request.formField("name"))
            else {
                return Response(status: 401, html: PairingPage.html(code: "", hasFailed: true))
            }
            return doorkeeper.giving(token, in: Response(status: 303, html: "").with("Location", "/today"))
        },
    ]
}

extension Endpoint {
    private static let deviceFields = [
        Parameter("name", help: "What to call it"),
        Parameter("kind", .choice(Devices.Kind.choices), help: "What it is, by default a browser"),
    ]

    /// They change another store than the user's, so they have no receipts.
    static let devices: [Endpoint] = [
        read("/devices", "Paired devices and tokens") { visit in try ItemPage(items: visit.doorkeeper().devices.all())
        },
        Endpoint(
            "POST", "/devices", "Make a pairing code, a token or a calendar link", body: .fields(deviceFields),
            bodyLimit: 4096, status: 201, reply: .json(Devices.Grant.self)
        ) { visit in
            let intent = try Intent(body: visit.request.body, allowing: deviceFields)
            let kind = try Devices.Kind(typed: intent.optional("kind") ?? "browser", as: "kind")
            let name = try intent.optional("name") ?? kind.label.description
            let grant = try visit.doorkeeper().devices.add(kind, named: name, by: visit.device.paired?.id)
            guard visit.flag("html") else {
                return Response(status: 201, json: try StoredValue(encoding: grant).json())
            }
            return Response(status: 201, html: DeviceSettings.html(of: grant, kind: kind))
        },
        Endpoint("POST", "/devices/{id}/revoke", "Lock a device out", bodyLimit: 1024, reply: .json(Confirmation.self))
        { visit in
            let device = try visit.doorkeeper().devices.revoke(visit.id().uuidString)
            return try Response(encoding: Confirmation(message: "Revoked \(device.name.quoted)"))
        },
    ]
}

extension Visit {
    fileprivate func doorkeeper() throws -> Doorkeeper {
        guard let doorkeeper = site.doorkeeper else {
            throw Refusal(
                .notFound,
                """
                This server is for its own computer, and needs no pairing. Start it with --host or --public-url for \
                other devices.
                """
            )
        }
        return doorkeeper
    }
}

extension Request {
    /// A field of the form that is its body. Blank if it has none of that name.
    fileprivate func formField(_ name: String) -> String {
        for pair in String(decoding: body, as: UTF8.self).split(separator: "&") {
            let parts = pair.replacing("+", with: " ").split(separator: "=")
            if parts.count == 2, parts[0] == name { return parts[1].removingPercentEncoding ?? "" }
        }
        return ""
    }
}
