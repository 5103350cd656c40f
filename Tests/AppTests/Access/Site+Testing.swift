import Household
import TestSupport

@testable import HTTP
@testable import Web

extension Site {
    /// One that lets only paired devices in. Stop its `events` when the test ends.
    init(pairedFor scratch: Scratch, context: DeviceContext? = nil) throws {
        try self.init(
            stores: StoreProvider(url: scratch.storeURL) { _ in },
            devices: DeviceProvider(besideStoreAt: scratch.storeURL),
            gate: Gate(ownHost: nil, scheme: "http", publicOrigin: nil), push: PushOptions(),
            defaults: context ?? .fixed())
    }

    /// Without a socket.
    func answer(_ request: Request) -> Response {
        switch admit(request) {
        case .refuse(let response): response
        case .accept(_, _, let respond): respond(request)
        }
    }
}
