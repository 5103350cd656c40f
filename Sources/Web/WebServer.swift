import Foundation
import HTTP
import Household

/// Serves the apps' pages and their API.
package final class WebServer {
    package let url: String

    private let server: Server

    /// Listens when this returns. A store that cannot be opened is reported through `warn`, and on every page.
    ///
    /// - Parameter defaults: The zone and locale for clients that do not state their own.
    package init(
        storeURL: URL, host: String, port: Int, defaults: Context, warn: @escaping @Sendable (String) -> Void
    ) throws {
        let address = host == "localhost" ? "127.0.0.1" : host
        guard address == "::1" || address.hasPrefix("127.") else {
            throw Refusal(
                .invalid,
                "Keepsake has no sign-in, so it listens only on this computer, and \(host.quoted) is not a loopback "
                    + "address. Leave --host out.")
        }
        let name = address.contains(":") ? "[\(address)]" : address
        let stores = StoreProvider(url: storeURL, warn: warn)
        let site = Site(stores: stores, gate: Gate(ownHost: name), defaults: defaults)
        server = try Server(host: address, port: port, admit: site.admit)
        url = "http://\(name):\(server.port)/"
        stores.openAndCheck(in: defaults)
    }

    package func stop() { server.stop() }
}
