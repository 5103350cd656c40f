import CMicroHTTPD
import Foundation

/// An HTTP server with a thread for each connection, so a handler may block.
package final class Server: @unchecked Sendable {
    /// The contents of two PEM files.
    package struct TLS {
        let certificate: String
        let key: String

        package init(certificate: String, key: String) {
            self.certificate = certificate
            self.key = key
        }
    }

    package static let connectionLimit: UInt32 = 800
    package static let idleSeconds: UInt32 = 60
    package static let headerLimit = 64 << 10

    package let port: Int

    private let admit: @Sendable (Request) -> Admission
    private var daemon: OpaquePointer?

    /// Listens when this returns. Port 0 picks a free one.
    package init(host: String, port: Int, tls: TLS?, admit: @escaping @Sendable (Request) -> Admission) throws {
        let socket = try ListeningSocket(host: host, port: port)
        self.port = socket.port
        self.admit = admit
        let key = tls.flatMap { strdup($0.key) }
        let certificate = tls.flatMap { strdup($0.certificate) }
        // They are parsed before the call returns.
        defer { for text in [key, certificate] { free(text) } }
        daemon = keepsake_start_daemon(
            socket.descriptor, Self.connectionLimit, Self.idleSeconds, Self.headerLimit, key, certificate,
            { context, connection, path, method, _, upload, uploadSize, state in
                guard let context, let connection, let path, let method, let uploadSize, let state else { return .NO }
                guard let exchange = state.pointee.map({ Unmanaged<Exchange>.fromOpaque($0).takeUnretainedValue() })
                else {
                    let request = Request(connection, method: String(cString: method), path: String(cString: path))
                    let admission = Unmanaged<Server>.fromOpaque(context).takeUnretainedValue().admit(request)
                    let exchange = Exchange(connection: connection, request: request, admission: admission)
                    state.pointee = Unmanaged.passRetained(exchange).toOpaque()
                    return exchange.begin()
                }
                guard uploadSize.pointee > 0 else { return exchange.finish() }
                defer { uploadSize.pointee = 0 }
                return exchange.receive(UnsafeRawBufferPointer(start: upload, count: uploadSize.pointee))
            },
            { _, _, state, _ in
                if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).release() }
                state?.pointee = nil
            }, Unmanaged.passUnretained(self).toOpaque())
        guard daemon != nil else {
            let cause =
                tls == nil
                ? "The system may be out of threads or files."
                : "Check that the certificate and the key are PEM files that belong together."
            throw ListenError(description: "The server could not start. \(cause)")
        }
    }

    deinit { stop() }

    /// Waits for the handlers that are running, and closes every connection. Only one thread may call it.
    package func stop() {
        if let daemon = daemon.take() { MHD_stop_daemon(daemon) }
    }
}
