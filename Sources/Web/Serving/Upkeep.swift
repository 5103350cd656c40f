import Foundation
import Household
import KeepsakeStore
import Overview
import Synchronization

/// What the server does in the background: a check of the whole store at the start, and then a backup each day.
final class Upkeep: Sendable {
    private let stores: StoreProvider
    private let context: Context
    private let queue = DispatchQueue(label: "upkeep", qos: .utility)
    private let isStopped = Atomic(false)

    init(stores: StoreProvider, context: Context) {
        self.stores = stores
        self.context = context
    }

    /// The check lets pages tell of unreadable records that none of them has met.
    func start() {
        do {
            let health = HealthModel(store: try stores.store(), context: context)
            health.warnings.forEach(stores.report)
            queue.async { [self] in check(health) }
        } catch {
            stores.report(error)
        }
    }

    /// Waits for the work that is under way, since a backup that is cut short leaves its temporary file behind.
    func stop() {
        isStopped.store(true, ordering: .sequentiallyConsistent)
        queue.sync {}
    }

    private var mayWork: Bool { !isStopped.load(ordering: .sequentiallyConsistent) }

    private func check(_ health: HealthModel) {
        guard mayWork else { return }
        do {
            for record in try health.check().unreadable.prefix(10) { stores.report(record.message) }
            backUpDaily()
        } catch {
            stores.report(error)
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
        queue.asyncAfter(wallDeadline: .now() + 3600) { [weak self] in self?.backUpDaily() }
    }
}
