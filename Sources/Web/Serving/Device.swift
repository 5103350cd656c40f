import Foundation
import HTTP
import Household
import KeepsakeApps

/// Whose undo stack and place a request belongs to. Without pairing it is only a label.
struct Device {
    private static let cookie = "keepsake_device"

    let name: DeviceName
    /// The id that a browser is about to be given.
    private var newID: UUID?

    let paired: Devices.Device?

    init(of request: Request, paired: Devices.Device?) {
        self.paired = paired
        let chosen = request.headers["keepsake-device"].map { String($0.prefix(100)) }
        if let paired {
            name = .paired(paired.id, name: [paired.name, chosen].sentence() ?? "")
        } else if let chosen {
            name = .api(chosen)
        } else if let id = request.cookies[Self.cookie].flatMap(UUID.init(uuidString:)) {
            name = .browser(id)
        } else if request.isNavigation {
            let id = UUID()
            name = .browser(id)
            newID = id
        } else {
            name = .api(nil)
        }
    }

    /// Nil for a program that is not paired.
    var id: UUID? {
        switch name {
        case .browser(let id), .paired(let id, _): id
        case .api, .terminal: nil
        }
    }

    func has(_ subscription: Subscription) -> Bool { id != nil && subscription.deviceID == id }

    func introduce(in response: Response) -> Response {
        guard let newID else { return response }
        return response.remembering(Self.cookie, as: newID.uuidString)
    }
}
