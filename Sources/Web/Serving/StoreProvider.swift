import Foundation
import Household
import KeepsakeStore
import Overview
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

    func store() throws -> Store {
        try opened.withLock { opened in
            if let opened, !opened.isReadOnly, !opened.isReplaced { return opened }
            let store = try Store(at: url)
            opened = store
            return store
        }
    }

    /// Reads the whole store in the background, so that pages can tell of records that none of them has met.
    func openAndCheck(in context: Context) {
        do {
            let health = HealthModel(store: try store(), context: context)
            health.warnings.forEach(report)
            DispatchQueue.global(qos: .utility).async { [weak self] in
                do {
                    for record in try health.check().unreadable.prefix(10) { self?.report(record.message) }
                    self?.backUpDaily(in: context)
                } catch {
                    self?.report(error)
                }
            }
        } catch {
            report(error)
        }
    }

    /// Looks once an hour whether the day has its backup.
    private func backUpDaily(in context: Context) {
        do {
            if try !store().isReadOnly { try backups.makeDaily(of: store(), on: context.today) }
        } catch {
            report("The daily backup failed: \(error)")
        }
        DispatchQueue.global(qos: .utility).asyncAfter(wallDeadline: .now() + 3600) { [weak self] in
            self?.backUpDaily(in: context)
        }
    }

    private func report(_ error: any Error) { report(String(describing: backups.explaining(error))) }

    /// Tells the terminal, but not again for each request that meets the same fault.
    func report(_ message: String) {
        if lastReport.withLock({ exchange(&$0, with: message) }) != message { warn(message) }
    }
}
