import Foundation
import KeepsakeApps
import Synchronization

/// The server's devices. A server for its own computer has no file of them until a password or a reminder needs one.
final class DeviceProvider: Sendable {
    private let storeURL: URL
    private let opened = Mutex<Devices?>(nil)

    init(besideStoreAt url: URL) { storeURL = url }

    /// Nil while there is no file. The terminal may make one at any time.
    func existing() throws -> Devices? {
        try opened.withLock { opened in
            opened = try opened ?? Devices.existing(besideStoreAt: storeURL)
            return opened
        }
    }

    func open() throws -> Devices {
        try opened.withLock { opened in
            let devices = try opened ?? Devices(besideStoreAt: storeURL)
            opened = devices
            return devices
        }
    }
}
