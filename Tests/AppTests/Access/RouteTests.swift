import Foundation
import HTTP
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

@testable import Web

struct RouteTests {
    @Test func aStrangerGetsNothingButThePairingPageAndStaticFiles() throws {
        let scratch = try Scratch()
        let devices = try Devices(besideStoreAt: scratch.storeURL)
        let feed = try devices.add(.calendar, named: "Feed").secret
        let code = try devices.add(.browser, named: "Phone").secret

        func admitted(offering secret: String?) throws -> Set<String> {
            let site = try Site(pairedFor: scratch)
            defer { site.events.stop() }
            let routes = Site.routes.filter { route in
                let request = Request(
                    method: route.method, path: route.pattern, query: secret.map { ["token": $0] } ?? [:],
                    headers: secret.map { ["authorization": "Bearer \($0)"] } ?? [:],
                    cookies: secret.map { ["keepsake_token": $0] } ?? [:])
                guard case .refuse(let response) = site.admit(request) else { return true }
                return ![401, 429].contains(response.status)
            }
            return Set(routes.map(\.pattern))
        }
        let open: Set = [
            "/pair", "/assets/{version}/{name...}", "/service-worker.js", "/manifest.webmanifest", "/icons/{size}",
            "/offline",
        ]
        for secret in [nil, "wrong", code] { #expect(try admitted(offering: secret) == open) }
        #expect(try admitted(offering: feed) == open.union(["/calendar.ics"]))
        #expect(
            try admitted(offering: devices.add(.api, named: "Script").secret).count == Set(Site.routes.map(\.pattern))
                .count - 1)
    }

    @Test func theOpenAPIFileIsCurrentAndHasEveryRoute() throws {
        let file = try String(contentsOf: projectFile("docs/openapi.json"), encoding: .utf8)
        let isCurrent = try file == OpenAPI.text() + "\n"
        #expect(isCurrent, "Run: swift run keepsake openapi > docs/openapi.json")
        #expect(!(Site.openRoutes + Site.pages).contains { $0.pattern.hasPrefix("/api/") })
    }

    @Test(
        arguments: [
            ("127.0.0.1", nil, false), ("localhost", nil, false), ("::1", nil, false), ("0.0.0.0", nil, true),
            ("::", nil, true), ("127.0.0.1", "https://a.example", true),
        ] as [(String, String?, Bool)])
    func anyHostButLoopbackNeedsPairing(host: String, publicURL: String?, isGuarded: Bool) throws {
        #expect(
            try WebServer.Address(host: host, port: 0, publicURL: publicURL, tls: nil).isReachableByOthers == isGuarded)
    }
}
