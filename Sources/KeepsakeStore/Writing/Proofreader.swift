import Foundation
import Synchronization

/// Checks a large transaction's new records on another core, while they are being written.
///
/// Decoding each in turn would make a bulk insert half as slow again.
final class Proofreader {
    typealias Check = @Sendable () throws -> Void

    private final class Verdict: Sendable {
        let failure = Mutex<(any Error)?>(nil)

        func run(_ checks: [Check]) {
            do {
                for check in checks { try check() }
            } catch {
                failure.withLock { $0 = $0 ?? error }
            }
        }
    }

    private static let batchSize = 512

    private let group = DispatchGroup()
    private let verdict = Verdict()
    private var batch: [Check] = []

    func add(_ check: @escaping Check) {
        batch.append(check)
        guard batch.count == Self.batchSize else { return }
        DispatchQueue.global(qos: .userInitiated).async(group: group) { [verdict, batch] in verdict.run(batch) }
        batch = []
    }

    /// Waits for every check so far. Once one has failed, each call throws its error.
    func finish() throws {
        verdict.run(exchange(&batch, with: []))
        group.wait()
        if let failure = verdict.failure.withLock({ $0 }) { throw failure }
    }
}
