import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import Synchronization

/// What the server does in the background: a check of the whole store at the start, and then a backup each day.
final class Upkeep: Sendable {
    private static let longestPause = 60.0

    private let stores: StoreProvider
    private let context: DeviceContext
    private let queue = DispatchQueue(label: "upkeep", qos: .utility)
    private let isStopped = Atomic(false)

    init(stores: StoreProvider, context: DeviceContext) {
        self.stores = stores
        self.context = context
    }

    /// The check lets pages tell of unreadable records that none of them has met.
    func start() {
        do {
            HouseholdModel(store: try stores.store(), context: context).warnings.forEach(stores.report)
        } catch {
            stores.report(error)
        }
        queue.async { [self] in check(pausing: 1, lastFault: nil) }
    }

    /// Starts no more work. Wait for the group, since a backup that is cut short leaves its temporary file behind.
    func stop() -> DispatchGroup {
        isStopped.store(true, ordering: .sequentiallyConsistent)
        let end = DispatchGroup()
        queue.async(group: end) {}
        return end
    }

    private var mayWork: Bool { !isStopped.load(ordering: .sequentiallyConsistent) }

    /// Tries until the store passes, since it may be mended while the server runs. Only then do backups start.
    private func check(pausing seconds: Double, lastFault: String?) {
        guard mayWork else { return }
        var fault = lastFault
        do {
            // Opening would make a new store, where the user may be about to put a backup.
            if try stores.hasFile() {
                let report = try HouseholdModel(store: stores.store(), context: context).check()
                for record in report.unreadableRecords.prefix(10) { stores.report(record.description) }
                if !report.problems.isEmpty {
                    stores.report(
                        "\(report.problems.count.counting("record")) broke a rule. `keepsake check --repair` mends that."
                    )
                }
                return backUpDaily()
            }
        } catch {
            fault = String(describing: error)
            if fault != lastFault { stores.report(error) }
        }
        queue.asyncAfter(wallDeadline: .now() + seconds) { [weak self, fault] in
            self?.check(pausing: min(seconds * 2, Self.longestPause), lastFault: fault)
        }
    }

    /// Looks once an hour whether the day has its backup.
    private func backUpDaily() {
        guard mayWork else { return }
        do {
            let store = try stores.store()
            if !store.isReadOnly { try stores.backups.makeDaily(of: store, on: context.today) }
        } catch {
            stores.report("The daily backup failed: \(error)")
        }
        // An upload that is cut short is made again, so a server that stops does not wait for it.
        DispatchQueue.global(qos: .utility).async { [stores] in
            do {
                try stores.offsite.send()
            } catch {
                stores.report("The daily backup could not be sent: \(error)")
            }
        }
        queue.asyncAfter(wallDeadline: .now() + 3600) { [weak self] in self?.backUpDaily() }
    }
}
