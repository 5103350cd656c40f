import Foundation

/// A run through a plan's phases. It goes by deadlines, so it is right however long nothing was drawn.
///
/// It reads no clock: call ``catchUp(at:)`` with the time whenever the view is drawn, and log the work that it returns.
/// The page's `timer.js` has the same rules, and both are held to the same cases.
public struct WorkoutTimer: Hashable, Sendable {
    /// A phase that has run to its end, or that the user has finished.
    public struct Finished: Hashable, Sendable {
        /// The phase's offset in the plan.
        public let index: Int
        /// How long it took, without its pauses.
        public let seconds: Int
        /// When it ended.
        public let time: Date
    }

    /// An exercise that has run for longer starts again on ``back(at:)``.
    private static let underWay: TimeInterval = 3

    /// All that happens, in order.
    public let phases: [WorkoutPlan.Phase]
    /// The offset of the current phase. Past the last one, the run is over.
    public private(set) var index = 0

    /// When the phase began, less its pauses.
    private var start: Date
    private var added: TimeInterval = 0
    private var pausedAt: Date?

    /// Starts a run.
    public init(_ plan: WorkoutPlan, at now: Date) { self.init(phases: plan.phases, at: now) }

    init(phases: [WorkoutPlan.Phase], at now: Date) {
        self.phases = phases
        start = now
    }

    /// The current phase, or nil once the run is over.
    public var phase: WorkoutPlan.Phase? { phases.indices.contains(index) ? phases[index] : nil }

    /// Whether the clock stands still.
    public var isPaused: Bool { pausedAt != nil }

    /// How long the current phase lasts, with what was added. Nil for one that the user ends.
    public var length: TimeInterval? { phase?.seconds.map { TimeInterval($0) + added } }

    /// How long the current phase has run.
    public func elapsed(at now: Date) -> TimeInterval { max(0, (pausedAt ?? now).timeIntervalSince(start)) }

    /// Ends the phases whose deadlines have passed. Each next one starts at that deadline, and not now.
    public mutating func catchUp(at now: Date) -> [Finished] {
        var finished: [Finished] = []
        while let length, elapsed(at: now) >= length { finished.append(finish(endingAt: start + length, now: now)) }
        return finished
    }

    /// Ends the current phase as done. Nil if the run is over.
    public mutating func finish(at now: Date) -> Finished? {
        phase == nil ? nil : finish(endingAt: pausedAt ?? now, now: now)
    }

    /// Goes on to the next phase without finishing this one.
    public mutating func skip(at now: Date) { go(to: index + 1, at: now) }

    /// Starts this exercise again, or if it has only begun, the one before.
    public mutating func back(at now: Date) {
        let isUnderWay = phase?.kind == .work && elapsed(at: now) > Self.underWay
        let earlier = phases.prefix(isUnderWay ? index + 1 : index)
        go(to: earlier.lastIndex { $0.kind == .work } ?? 0, at: now)
    }

    /// Adds fifteen seconds to the current phase.
    public mutating func extend() { added += 15 }

    /// Stops the clock, or lets it run again.
    public mutating func togglePause(at now: Date) {
        guard let pausedAt else { return self.pausedAt = now }
        start += now.timeIntervalSince(pausedAt)
        self.pausedAt = nil
    }

    private mutating func finish(endingAt end: Date, now: Date) -> Finished {
        let finished = Finished(index: index, seconds: Int(end.timeIntervalSince(start).rounded()), time: end)
        go(to: index + 1, at: isPaused ? now : end)
        return finished
    }

    private mutating func go(to index: Int, at time: Date) {
        self.index = index
        start = time
        added = 0
        pausedAt = nil
    }
}
