import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

/// Tells every open stream of each new step in the log that concerns its person, whichever process made it.
///
/// One thread watches the store. A stream waits on its own connection's thread, so a stalled one holds up no other.
final class EventHub: @unchecked Sendable {
    private struct State: Equatable {
        var step: Int64 = -1
        var deviceRevision: Int64 = 0
        var isStopped = false
    }

    /// Counts itself among the open streams for as long as it lives.
    private final class Listener {
        let hub: EventHub
        var seen = State()
        var lastEvent: Int64?

        init(_ hub: EventHub, after step: Int64?) {
            self.hub = hub
            lastEvent = step
        }

        deinit { hub.condition.withLock { hub.listenerCount -= 1 } }
    }

    static let streamLimit = 400
    /// A closed connection shows only when something is written to it.
    private static let heartbeatSeconds = 5.0

    private let stores: StoreProvider
    private let devices: Devices?
    private let watching = DispatchGroup()
    /// Guards the two below.
    private let condition = NSCondition()
    private var state = State()
    private var listenerCount = 0

    init(stores: StoreProvider, devices: Devices?) {
        self.stores = stores
        self.devices = devices
        watching.enter()
        Thread.detachNewThread {
            while self.watch() { Thread.sleep(forTimeInterval: 0.05) }
            self.watching.leave()
        }
    }

    var hasListeners: Bool { condition.withLock { listenerCount > 0 } }

    /// Ends the streams, and waits until the store is no longer watched.
    func stop() {
        update { $0.isStopped = true }
        watching.wait()
    }

    func response(for visit: Visit) throws -> Response {
        try condition.withLock {
            guard listenerCount < Self.streamLimit else {
                throw Failure(503, "busy", "\(Self.streamLimit) pages are open already.")
            }
            listenerCount += 1
            condition.broadcast()
        }
        let listener = Listener(self, after: visit.request.headers["last-event-id"].flatMap { Int64($0) })
        return Response(
            type: "text/event-stream",
            streaming: { [self] in next(for: listener, of: visit).map { Array($0.utf8) } }
        ).with("X-Accel-Buffering", "no")
    }

    /// Nil ends the stream.
    private func next(for listener: Listener, of visit: Visit) -> String? {
        let now = condition.withLock {
            let deadline = Date(timeIntervalSinceNow: Self.heartbeatSeconds)
            while state == listener.seen, condition.wait(until: deadline) {}
            return state
        }
        let before = exchange(&listener.seen, with: now)
        guard !now.isStopped else { return nil }
        if now.deviceRevision != before.deviceRevision, let device = visit.device.paired,
            (try? devices?.isUnchanged(device)) != true
        {
            return nil
        }
        guard now.step != before.step else { return ":\n\n" }
        // Null lists mean that the log cannot tell, so everything may have changed.
        let lists = exchange(&listener.lastEvent, with: now.step).flatMap { step in
            try? visit.again().household().store.lists(changedAfter: step)
        }
        let isFirst = before.step < 0
        guard isFirst || lists != [] else { return ":\n\n" }
        let event = StoredValue.object([
            "step": .integer(now.step), "version": .string(Assets.version),
            "lists": lists.map { .array($0.sorted().map(StoredValue.string)) } ?? .null,
        ])
        return "retry: 500\nid: \(now.step)\ndata: \(event.jsonText)\n\n"
    }

    /// Sleeps while nobody listens. Returns whether to go on.
    private func watch() -> Bool {
        let isStopped = condition.withLock {
            while listenerCount == 0, !state.isStopped {
                state.step = -1
                condition.wait()
            }
            return state.isStopped
        }
        guard !isStopped else { return false }
        // A store that cannot be read is reported by the next request, and has no news meanwhile.
        let step = try? stores.store().lastStep()
        let revision = try? devices?.revision()
        update { state in
            if let step { state.step = step }
            if let revision { state.deviceRevision = revision }
        }
        return true
    }

    private func update(_ change: (inout State) -> Void) {
        condition.withLock {
            let before = state
            change(&state)
            if state != before { condition.broadcast() }
        }
    }
}

extension Endpoint {
    static let events = Endpoint(
        "GET", "/events", "Each new step, with the lists changed since Last-Event-ID, or null for all",
        reply: .other(mediaType: "text/event-stream")
    ) { visit in try visit.site.events.response(for: visit) }
}
