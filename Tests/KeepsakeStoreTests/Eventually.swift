import Observation
import Synchronization

/// Waits for something that another thread or a poll brings about. The deadline only ends a test that has failed.
@MainActor
func eventually(_ condition: () throws -> Bool) async throws -> Bool {
    for _ in 0..<3000 where try !condition() { try await Task.sleep(for: .milliseconds(10)) }
    return try condition()
}

/// Notes whether what a closure read has changed since.
final class Watch: Sendable {
    private let fired = Mutex(false)

    init(_ read: () throws -> Any) {
        withObservationTracking {
            _ = Result(catching: read)
        } onChange: {
            self.fired.withLock { $0 = true }
        }
    }

    var hasFired: Bool { fired.withLock { $0 } }
}
