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
            guard let doorkeeper = visit.site.doorkeeper else { throw Visit.needsNoPairing }
            guard let token = try doorkeeper.pair(code: request.formField("code"), named: request.formField("name"))
            else {
                return Response(status: 401, html: PairingPage.html(code: "", hasFailed: true))
            }
            return doorkeeper.giving(token, in: Response(status: 303, html: "").with("Location", "/today"))
        },
    ]
}

extension Visit {
    static let needsNoPairing = Refusal(
        .notFound,
        """
        This server is for its own computer, and needs no pairing. Start it with --host or --public-url for other \
        devices.
        """)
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
