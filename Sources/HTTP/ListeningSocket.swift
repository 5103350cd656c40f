import Foundation

/// Why a server could not start.
package struct ListenError: Error, CustomStringConvertible {
    package let description: String
}

/// A socket that listens. It is opened here and not by libmicrohttpd, which would not say why that failed.
struct ListeningSocket {
    let descriptor: Int32
    let port: Int

    init(host: String, port: Int) throws {
        var hints = addrinfo()
        #if canImport(Glibc)
        hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
        #else
        hints.ai_socktype = SOCK_STREAM
        #endif
        hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV
        var found: UnsafeMutablePointer<addrinfo>?
        guard getaddrinfo(host, String(port), &hints, &found) == 0, let address = found?.pointee else {
            throw ListenError(description: "\(host) is not an IP address. Give one such as 127.0.0.1.")
        }
        defer { freeaddrinfo(found) }
        descriptor = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
        var isOn: Int32 = 1
        var length = address.ai_addrlen
        // Reusing the address lets a server come back at once after a crash.
        guard descriptor >= 0, fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0,
            setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size)) == 0,
            bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, 512) == 0,
            getsockname(descriptor, address.ai_addr, &length) == 0
        else {
            let error = Self.error(errno, host: host, port: port)
            close(descriptor)
            throw error
        }
        // The port lies at the same place in IPv4 and IPv6 addresses.
        self.port = Int(
            address.ai_addr.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_port.bigEndian })
    }

    private static func error(_ code: Int32, host: String, port: Int) -> ListenError {
        let cause =
            code == EADDRINUSE
            ? "Port \(port) is in use on \(host), perhaps by another Keepsake. Stop that program"
            : "Cannot listen on port \(port) of \(host): \(String(cString: strerror(code))). Check the address"
        return ListenError(description: "\(cause), or choose another port with --port (0 picks a free one).")
    }
}
