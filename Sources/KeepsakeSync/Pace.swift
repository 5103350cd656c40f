import KeepsakeStore

/// When the next round is due: at once, after edits have paused, and at an interval.
package struct Pace: Sendable {
    /// How often to ask.
    package static let tick = Duration.milliseconds(500)
    /// Edits that never pause are sent after this long. It is also how long edits wait after a round has failed.
    private static let longestWait = Duration.seconds(15)

    package var interval: Duration
    private var lastRound: ContinuousClock.Instant?
    private var hasFailed = false
    private var lastStep: Int64?

    package init(interval: Duration) { self.interval = interval }

    package mutating func isDue(in store: Store) -> Bool {
        let step = try? store.lastStep()
        let hasPaused = step == exchange(&lastStep, with: step)
        guard let waited = lastRound.map({ .now - $0 }), waited < interval else { return true }
        guard (try? store.hasUnstampedChanges()) == true else { return false }
        return waited >= Self.longestWait || hasPaused && !hasFailed
    }

    package mutating func noteRound(hasFailed: Bool) {
        lastRound = .now
        self.hasFailed = hasFailed
    }
}
