import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import KeepsakeStore
import KeepsakeSync

/// Runs the server's rounds, on a thread of its own: after edits, every minute, and more often while a page is open.
final class SyncKeeper: Sendable {
    private static let interval = Duration.seconds(60)
    private static let watchedInterval = Duration.seconds(10)

    private let site: Site
    private let stopRequest = DispatchSemaphore(value: 0)
    private let running = DispatchGroup()

    init(of site: Site) { self.site = site }

    func start() {
        running.enter()
        Thread.detachNewThread { [self] in
            var pace = Pace(interval: Self.interval)
            repeat { tick(at: &pace) } while stopRequest.wait(timeout: .now() + Pace.tick / .seconds(1)) == .timedOut
            running.leave()
        }
    }

    /// Starts no more rounds. One that is cut short loses nothing.
    func stop() -> DispatchGroup {
        stopRequest.signal()
        return running
    }

    private func tick(at pace: inout Pace) {
        // Opening would make a new store, where the user may be about to put a backup.
        guard site.stores.isSetUpToSync, (try? site.stores.hasFile()) == true,
            let store = try? site.stores.store()
        else { return }
        pace.interval = site.events.hasListeners ? Self.watchedInterval : Self.interval
        guard pace.isDue(in: store) else { return }
        do {
            let sync = HouseholdSync(HouseholdModel(store: store, context: ownersContext))
            let subscriptions = try site.devices.existing()?.subscriptions.all() ?? []
            try sync.offerToRing(for: Set(subscriptions.map(\.personID)))
            for repair in try sync.run().repairs { site.stores.report("Sync: \(repair)") }
            pace.noteRound(hasFailed: false)
        } catch {
            site.stores.report("Sync has to wait: \(error)")
            pace.noteRound(hasFailed: true)
        }
    }

    private var ownersContext: DeviceContext {
        var context = site.defaults
        context.person = nil
        return context
    }
}
