import Foundation

/// Waits for SIGINT or SIGTERM. Make it before any thread starts, so that all threads leave these signals to it.
struct StopRequest {
    private var signals = sigset_t()

    init() {
        sigemptyset(&signals)
        for number in [SIGINT, SIGTERM] { sigaddset(&signals, number) }
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        // A shell has a background job ignore SIGINT, and some systems never deliver an ignored signal.
        signal(SIGINT, SIG_DFL)
    }

    func wait() {
        var signals = signals
        var received = Int32(0)
        sigwait(&signals, &received)
    }

    /// If the program still runs in a second, this says why, and another signal ends it at once.
    func offerToQuit() {
        Thread.detachNewThread {
            Thread.sleep(forTimeInterval: 1)
            Terminal(environment: [:]).note("Finishing a request, a check or a backup. Ctrl-C stops at once.")
            wait()
            _exit(ExitStatus.failed.rawValue)
        }
    }
}
