import Foundation
import HTTP
import Household
import KeepsakeApps
import Synchronization

/// Lets only paired devices in: on a server that others can reach, and to CalDAV on any.
final class Doorkeeper: Sendable {
    /// Counts wrong tries. Behind a proxy all come from one address, so they are counted together.
    private struct Tries {
        private var times: [ContinuousClock.Instant] = []

        mutating func isSpent() -> Bool {
            times.removeAll { $0 < .now - .seconds(60) }
            return times.count >= Doorkeeper.wrongTriesPerMinute
        }

        mutating func note() { times.append(.now) }
    }

    static let wrongTriesPerMinute = 20
    private static let cookie = "keepsake_token"
    private static let tooMany = Failure(429, "tooMany", "There have been too many wrong tries. Wait a minute.")
    static let unpaired = Failure(
        401, "unpaired",
        "This device is not paired. Make a code in Settings on one that is, or with `keepsake devices add`.")

    private let provider: DeviceProvider
    private let isSecure: Bool
    private let wrongTokens = Mutex(Tries())
    private let wrongCodes = Mutex(Tries())

    init(devices: DeviceProvider, isSecure: Bool) {
        provider = devices
        self.isSecure = isSecure
    }

    /// The device that sent a request. A right token always works, so no stranger can lock the household out.
    func device(of request: Request, isFeed: Bool) throws -> Devices.Device {
        let bearer = request.headers["authorization"].flatMap {
            $0.lowercased().hasPrefix("bearer ") ? String($0.dropFirst(7)) : nil
        }
        let offers: [(secret: String?, kind: Devices.Kind)] = [
            (isFeed ? request.query["token"] : nil, .calendar), (bearer, .api),
            (request.cookies[Self.cookie], .browser),
        ]
        let offer = offers.first { $0.secret != nil }
        return try device(withSecret: offer?.secret, of: offer?.kind)
    }

    /// The device whose password a CalDAV client has sent, under any user name.
    func calDAVDevice(of request: Request) throws -> Devices.Device {
        let words = request.headers["authorization"]?.words ?? []
        guard words.count == 2, words[0].lowercased() == "basic" else { throw Self.unpaired }
        let password = Data(base64Encoded: words[1])?.split(separator: UInt8(ascii: ":")).last ?? Data()
        return try device(withSecret: String(decoding: password, as: UTF8.self).trimmed.uppercased(), of: .caldav)
    }

    private func device(withSecret secret: String?, of kind: Devices.Kind?) throws -> Devices.Device {
        guard let secret else { throw Self.unpaired }
        if let device = try provider.existing()?.device(withSecret: secret), device.kind == kind { return device }
        try wrongTokens.withLock { if $0.isSpent() { throw Self.tooMany } else { $0.note() } }
        throw Self.unpaired
    }

    /// Throws if a device that was let in has been revoked since, or given to another person.
    func checkStillPaired(_ device: Devices.Device?) throws {
        guard let device, case let devices = try provider.open(), try !devices.isUnchanged(device) else { return }
        guard try devices.device(device.id) != nil else { throw Self.unpaired }
        throw Failure(503, "busy", "This device has just been given to another person. Try again.")
    }

    /// The token for a browser that has the right code. A code is short, so none is tried past the limit.
    func pair(code: String, named name: String) throws -> String? {
        try wrongCodes.withLock { tries in
            guard !tries.isSpent() else { throw Self.tooMany }
            let token = try provider.open().pair(code: code, named: name)
            if token == nil { tries.note() }
            return token
        }
    }

    func giving(_ token: String, in response: Response) -> Response {
        response.remembering(Self.cookie, as: token, isSecure: isSecure)
    }

    /// Browsers cap a cookie's life, so each page that a paired one opens starts it anew.
    func renewing(for request: Request, device: Devices.Device, in response: Response) -> Response {
        guard device.kind == .browser, request.isNavigation, let token = request.cookies[Self.cookie] else {
            return response
        }
        return giving(token, in: response)
    }
}

extension Request {
    var isNavigation: Bool { isReading && headers["accept"]?.contains("text/html") == true }
}
