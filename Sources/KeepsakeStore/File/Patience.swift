/// How long to wait for a lock that another program holds. That program may be suspended, so no wait is endless.
enum Patience {
    case full
    /// For a write that a read would like to make, or that nobody waits for.
    case brief

    var duration: Duration {
        switch self {
        case .full: .seconds(10)
        case .brief: .milliseconds(100)
        }
    }

    var deadline: ContinuousClock.Instant { .now + duration }
}
