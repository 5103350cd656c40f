import Foundation
import Household
import Web

extension Command {
    private static let defaultPort = 8640
    private static let host = Option(name: "--host", value: "H", help: "The loopback address to listen on (127.0.0.1)")
    private static let port = Option(name: "--port", value: "N", help: "The port (\(defaultPort)). 0 picks a free one")

    static let serve = Command(
        "serve", "Serve the apps to a browser on this computer", options: [host, port],
        examples: ["serve", "serve --port 0 --store ~/Documents/keepsake.sqlite"]
    ) { call in
        let port = try call.number(port, in: 0...65535) ?? defaultPort
        let stopRequest = StopRequest()
        signal(SIGPIPE, SIG_IGN)
        let server = try WebServer(
            storeURL: call.storeURL(), host: call[host] ?? "127.0.0.1", port: port, defaults: call.context
        ) { Terminal(environment: [:]).warn($0) }
        try call.show(["url": server.url], or: server.url)
        call.terminal.note("Keepsake saves to \(try call.storeURL().path). Press Ctrl-C to stop.")
        stopRequest.wait()
        server.stop()
    }
}

/// Waits for SIGINT or SIGTERM. Make it before any thread starts, so that all threads leave these signals to it.
private struct StopRequest {
    private var signals = sigset_t()

    init() {
        sigemptyset(&signals)
        for number in [SIGINT, SIGTERM] { sigaddset(&signals, number) }
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        // A shell has a background job ignore SIGINT, and some systems never deliver an ignored signal.
        signal(SIGINT, SIG_DFL)
    }

    func wait() {
        var (signals, received) = (signals, Int32(0))
        sigwait(&signals, &received)
    }
}
