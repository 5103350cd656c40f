import Foundation
import HTTP
import Household
import KeepsakeStore
import Overview

extension WebRoute {
    /// Opening a link does not use its code up, since messengers and scanners open links by themselves.
    static let pairing: [WebRoute] = [
        get("/pair") { Response(html: PairingPage.html(code: $0.request.query["code"] ?? "", hasFailed: false)) },
        WebRoute("POST", "/pair", bodyLimit: 4096) { visit in
            let pairs = String(decoding: visit.request.body, as: UTF8.self).split(separator: "&").map {
                $0.replacing("+", with: " ").split(separator: "=")
            }
            let field = { (name: Substring) in
                pairs.first { $0.count == 2 && $0[0] == name }?[1].removingPercentEncoding ?? ""
            }
            let doorkeeper = try visit.doorkeeper()
            guard let token = try doorkeeper.pair(code: field("code"), named: field("name")) else {
                return Response(status: 401, html: PairingPage.html(code: "", hasFailed: true))
            }
            return doorkeeper.giving(token, in: Response(status: 303, html: "").with("Location", "/today"))
        },
    ]

    /// They change another store than the user's, so they have no receipts.
    static let deviceAPI: [WebRoute] = [
        get("/api/v1/devices") { try Response(items: $0.doorkeeper().devices.all()) },
        WebRoute("POST", "/api/v1/devices", bodyLimit: 4096) { visit in
            let intent = try Intent(body: visit.request.body, allowing: ["name", "kind"])
            let kind = try Devices.Kind(typed: intent.optional("kind") ?? "browser", as: "kind")
            let grant = try visit.doorkeeper().devices.add(
                kind, named: intent.optional("name") ?? kind.rawValue.asSentence, by: visit.device.paired?.id)
            guard visit.flag("html") else {
                return Response(status: 201, json: try StoredValue(encoding: grant).json())
            }
            return Response(status: 201, html: DeviceSettings.html(of: grant, kind: kind))
        },
        WebRoute("POST", "/api/v1/devices/{id}/revoke", bodyLimit: 1024) { visit in
            try Response(encoding: [
                "message": "Revoked \(visit.doorkeeper().devices.revoke(visit.id().uuidString).name.quoted)"
            ])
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
