import Foundation

package enum LocalAddress {
    /// An IPv4 address under which others on the network are likely to reach this computer.
    package static func onNetwork() -> String? {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let first = list else { return nil }
        defer { freeifaddrs(first) }
        let addresses = sequence(first: first) { $0.pointee.ifa_next }.compactMap { entry -> String? in
            guard let address = entry.pointee.ifa_addr, address.pointee.sa_family == AF_INET else { return nil }
            let number = address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) { $0.pointee.sin_addr.s_addr }
            return withUnsafeBytes(of: number) { $0.map(String.init).joined(separator: ".") }
        }
        return addresses.first { $0.hasPrefix("192.168.") }
            ?? addresses.first { !$0.hasPrefix("127.") && !$0.hasPrefix("169.254.") }
    }
}
