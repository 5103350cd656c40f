import Foundation

/// Runs work that blocks on a dispatch queue, so that it holds up neither an actor nor Swift's few shared threads.
package enum Background {
    static func run<Value: Sendable>(
        on queue: DispatchQueue = .global(qos: .userInitiated), isolation: isolated (any Actor)? = #isolation,
        _ work: @escaping @Sendable () -> Value
    ) async -> Value {
        await withCheckedContinuation { continuation in
            queue.async { continuation.resume(returning: work()) }
        }
    }

    /// A task that is cancelled already starts no work.
    package static func attempt<Value: Sendable>(
        on queue: DispatchQueue = .global(qos: .userInitiated), isolation: isolated (any Actor)? = #isolation,
        _ work: @escaping @Sendable () throws -> Value
    ) async throws -> Value {
        try Task.checkCancellation()
        return try await run(on: queue) { Result(catching: work) }.get()
    }
}
