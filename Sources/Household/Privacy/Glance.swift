import Synchronization

/// What one short read has learnt of who sees what, so that it looks nothing up twice.
///
/// A request that changes nothing has one from its start to its answer. It must not outlive that.
package final class Glance: Sendable {
    /// The people as they were at its start.
    let roster: Roster?
    private let verdicts = Mutex<[Audience: Bool]>([:])

    package init(among roster: Roster? = nil) { self.roster = roster }

    /// Whether the asker belongs to an audience, if that is known.
    subscript(audience: Audience) -> Bool? {
        get { verdicts.withLock { $0[audience] } }
        set { verdicts.withLock { $0[audience] = newValue } }
    }
}
