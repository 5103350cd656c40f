import Foundation
import Observation
import Synchronization

/// Something that catches up with its storage when told to.
@MainActor
protocol Refreshable: AnyObject, Sendable {
    func refresh(told commit: Commit?)
}

/// Tells observers, on the main actor, what the log says has changed. It does nothing until something is read.
final class ChangeFeed: Observable, Sendable {
    private struct Subscriber {
        weak var target: (any Refreshable)?
    }

    private struct State {
        /// The last step that observers have been told of.
        var step: Int64?
        var watchedLists: Set<String> = []
        var subscribers: [Subscriber] = []
        var hasNewUnreadable = false
        var isScheduled = false
        var poller: Poller?
    }

    /// Not owned, or a poll that is under way would keep a store open that its user has let go of.
    private unowned let database: Database
    /// Is held while the database is read for no caller, that is by a poll or a delivery.
    private let isOpen = Mutex(true)
    private let registry: Registry
    private let registrar = ObservationRegistrar()
    private let state = Mutex(State())

    init(database: Database) {
        self.database = database
        registry = database.registry
    }

    /// Call before the database goes. It waits for a read that is under way.
    func close() { isOpen.withLock { $0 = false } }

    // Observation tracks key paths, so these stand for what they name and hold nothing.
    private subscript(list name: String) -> Void { () }
    private var history: Void { () }
    private var unreadable: Void { () }

    func noteAccess(to list: String) throws {
        try start()
        state.withLock { _ = $0.watchedLists.insert(list) }
        registrar.access(self, keyPath: \.[list: list])
    }

    func noteAccessToHistory() throws {
        try start()
        registrar.access(self, keyPath: \.history)
    }

    func noteAccessToUnreadable() { registrar.access(self, keyPath: \.unreadable) }

    func subscribe(_ target: any Refreshable) throws {
        try start()
        state.withLock { $0.subscribers.append(Subscriber(target: target)) }
    }

    /// Call after a commit. On the main actor, lists and observers have caught up when this returns.
    func announce(_ commit: Commit? = nil) {
        guard state.withLock({ $0.step != nil }) else { return }
        if MainQueue.isCurrent { MainActor.assumeIsolated { deliver(commit) } } else { schedule() }
    }

    /// This is found out in the middle of a read, which is no time to tell observers.
    func announceUnreadable() {
        state.withLock { $0.hasNewUnreadable = true }
        schedule()
    }

    private func start() throws {
        guard state.withLock({ $0.step == nil }) else { return }
        let step = try database.read { try $0.lastStep() }
        state.withLock { state in
            guard state.step == nil else { return }
            state.step = step
            if database.file != nil { state.poller = Poller { [weak self] in self?.poll() } }
        }
    }

    private func poll() {
        guard let step = readIfOpen({ try $0.lastStep() }) else { return }
        if state.withLock({ $0.step != step }) { schedule() }
    }

    private func schedule() {
        guard !state.withLock({ exchange(&$0.isScheduled, with: true) }) else { return }
        DispatchQueue.main.async { [weak self] in
            self?.state.withLock { $0.isScheduled = false }
            self?.deliver()
        }
    }

    @MainActor
    private func deliver(_ commit: Commit? = nil) {
        if state.withLock({ exchange(&$0.hasNewUnreadable, with: false) }) { notify(\.unreadable) }
        guard let seen = state.withLock({ $0.step }) else { return }
        let commit = commit?.previous == seen ? commit : nil
        guard
            let (step, lists) = commit.map({ ($0.step, Set($0.changes.map(\.list))) })
                ?? readIfOpen({ try $0.changedLists(after: seen) }), step != seen
        else { return }
        let (subscribers, watched) = state.withLock { state in
            state.step = step
            state.subscribers.removeAll { $0.target == nil }
            return (state.subscribers.compactMap(\.target), state.watchedLists)
        }
        for subscriber in subscribers { subscriber.refresh(told: commit) }
        for list in lists?.intersection(watched) ?? watched { notify(\.[list: list]) }
        notify(\.history)
        if !registry.unreadableRecords.isEmpty { notify(\.unreadable) }
    }

    /// A failure here has no one to go to. The next read or write meets it too, and reports it.
    private func readIfOpen<Value: Sendable>(_ body: @Sendable (Connection) throws -> Value) -> Value? {
        isOpen.withLock { $0 ? try? database.read(body) : nil }
    }

    private func notify(_ keyPath: KeyPath<ChangeFeed, Void>) {
        registrar.withMutation(of: self, keyPath: keyPath) {}
    }
}
