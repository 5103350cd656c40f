import Foundation

/// Calls a closure ten times a second, off the main thread, for as long as it lives.
///
/// Watching the database file would take a descriptor of our own, and closing that drops SQLite's locks.
final class Poller: @unchecked Sendable {
    private let timer = DispatchSource.makeTimerSource(queue: .global(qos: .utility))

    init(_ tick: @escaping @Sendable () -> Void) {
        timer.schedule(deadline: .now() + .milliseconds(100), repeating: .milliseconds(100), leeway: .milliseconds(20))
        timer.setEventHandler(handler: tick)
        timer.activate()
    }

    deinit { timer.cancel() }
}

enum MainQueue {
    private static let key: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    /// On Linux the main queue may run on a thread that is not the main thread.
    static var isCurrent: Bool { Thread.isMainThread || DispatchQueue.getSpecific(key: key) == true }
}
