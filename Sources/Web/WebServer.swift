import Foundation
import HTTP
import Household
import KeepsakeApps

/// Serves the apps' pages and their API.
package final class WebServer {
    /// Where and how to listen.
    package struct Address {
        let host: String
        let port: Int
        /// The origin under which a proxy offers it, with no slash at its end.
        let publicOrigin: String?
        let tls: Server.TLS?

        package init(host: String, port: Int, publicURL: String?, tls: Server.TLS?) throws {
            self.host = host == "localhost" ? "127.0.0.1" : host
            self.port = port
            self.tls = tls
            publicOrigin = try publicURL.map { text in
                guard let url = URLComponents(string: text.lowercased()), let scheme = url.scheme,
                    ["http", "https"].contains(scheme), let name = url.host, !name.isEmpty, url.path.count <= 1
                else {
                    throw Refusal(
                        .invalid, "\(text.quoted) is no public URL. Write it as https://name, without a path.")
                }
                let usualPort = scheme == "http" ? 80 : 443
                guard let port = url.port, port != usualPort else { return "\(scheme)://\(name)" }
                return "\(scheme)://\(name):\(port)"
            }
        }

        /// Behind a proxy every request comes from this computer, so that alone proves nothing.
        var isReachableByOthers: Bool { publicOrigin != nil || !(host == "::1" || host.hasPrefix("127.")) }

        var scheme: String { tls == nil ? "http" : "https" }

        var name: String {
            let name = host == "0.0.0.0" || host == "::" ? LocalAddress.onNetwork() ?? "127.0.0.1" : host
            return name.contains(":") ? "[\(name)]" : name
        }
    }

    /// How many seconds a server that stops waits for its requests, and for a check or a backup.
    private static let requestPatience = 5
    private static let upkeepPatience = 60

    package let url: String
    /// A one-time link for a new device, if others can reach the server.
    package let pairingLink: String?
    private let server: Server
    private let events: EventHub
    private let stores: StoreProvider
    private let upkeep: Upkeep
    private let ringer: Ringer
    private let syncKeeper: SyncKeeper

    /// Listens when this returns. A store that cannot be opened is reported through `warn`, and on every page.
    ///
    /// - Parameter defaults: The zone, locale and person for clients that do not state their own.
    package init(
        storeURL: URL, address: Address, push: PushOptions, defaults: DeviceContext,
        warn: @escaping @Sendable (String) -> Void
    ) throws {
        stores = StoreProvider(url: storeURL, warn: warn)
        upkeep = Upkeep(stores: stores, context: defaults)
        let gate = Gate(
            ownHost: address.isReachableByOthers ? nil : address.name, scheme: address.scheme,
            publicOrigin: address.publicOrigin)
        let site = try Site(
            stores: stores, devices: DeviceProvider(besideStoreAt: storeURL), gate: gate, push: push, defaults: defaults
        )
        events = site.events
        ringer = Ringer(stores: stores, devices: site.devices, courier: site.courier, defaults: defaults)
        syncKeeper = SyncKeeper(of: site)
        server = try Server(host: address.host, port: address.port, tls: address.tls, admit: site.admit)
        url = "\(address.scheme)://\(address.name):\(server.port)/"
        do {
            let origin = address.publicOrigin.map { $0 + "/" } ?? url
            pairingLink = address.isReachableByOthers ? try Self.pairingLink(of: site, at: origin) : nil
        } catch {
            // On a full disk, the devices that are paired can still read.
            warn("No pairing code could be made: \(error)")
            pairingLink = nil
        }
        upkeep.start()
        ringer.start()
        syncKeeper.start()
    }

    private static func pairingLink(of site: Site, at address: String) throws -> String? {
        let devices = try site.devices.open()
        try devices.setAddress(address)
        let people = (try? Roster(of: site.stores.store()).all) ?? []
        let own = ScopedDevices(devices, among: Roster(people, asker: site.defaults.person))
        return try own.add(.browser, named: "Browser").link
    }

    /// Lets the work that is under way finish. Then nothing reads or writes the store or its backups any more.
    ///
    /// - Throws: If some work does not finish in time. It ends only with the program, and has confirmed nothing.
    package func stop() throws {
        let upkeepEnd = upkeep.stop()
        let pushesEnd = ringer.stop()
        let roundEnd = syncKeeper.stop()
        let requestsEnd = DispatchGroup()
        requestsEnd.enter()
        Thread.detachNewThread { [events, server] in
            events.stop()
            server.stop()
            requestsEnd.leave()
        }
        let start = DispatchTime.now()
        let haveRequestsEnded = requestsEnd.wait(timeout: start + .seconds(Self.requestPatience)) == .success
        let hasUpkeepEnded = upkeepEnd.wait(timeout: start + .seconds(Self.upkeepPatience)) == .success
        // A push that has had no answer by then is sent again after the next start.
        _ = pushesEnd.wait(timeout: start + .seconds(Self.requestPatience))
        _ = roundEnd.wait(timeout: start + .seconds(Self.requestPatience))
        guard haveRequestsEnded, hasUpkeepEnded else {
            let work = haveRequestsEnded ? "A check or a backup" : "A request"
            throw Refusal(.conflict, "\(work) did not finish, and was cut off. All that was confirmed is saved.")
        }
        stores.close()
    }
}
