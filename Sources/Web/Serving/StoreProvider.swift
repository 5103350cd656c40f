import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import Synchronization

/// The server's store. While it cannot be opened, or only for reading, each request tries again.
final class StoreProvider: Sendable {
    private let url: URL
    private let warn: @Sendable (String) -> Void
    private let opened = Mutex<Store?>(nil)
    private let lastReport = Mutex("")

    init(url: URL, warn: @escaping @Sendable (String) -> Void) {
        self.url = url
        self.warn = warn
    }

    var backups: Backups { Backups(ofStoreAt: url) }

    var offsite: OffsiteBackups { OffsiteBackups(ofStoreAt: url) }

    /// It can be told without opening the store.
    var isSetUpToSync: Bool { (try? Disk.status(of: url.resolvingSymlinksInPath().path + "-sync")) != nil }

    func hasFile() throws -> Bool { try Disk.status(of: url.path) != nil }

    func store() throws -> Store {
        try opened.withLock { opened in
            if let opened, !opened.isReadOnly, !opened.isReplaced { return opened }
            // A store that was replaced shares its side files with the new one, so it is closed first.
            opened = nil
            let store = try HouseholdModel.openStore(at: url)
            opened = store
            return store
        }
    }

    /// Lets go of the store, whose last user then moves its log into the file.
    func close() { opened.withLock { $0 = nil } }

    func report(_ error: any Error) {
        Wording.$current.withValue(.api) { report(String(describing: backups.explaining(error))) }
    }

    /// Tells the terminal, but not again for each request that meets the same fault.
    func report(_ message: String) {
        if lastReport.withLock({ exchange(&$0, with: message) }) != message { warn(message) }
    }
}
