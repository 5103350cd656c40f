import CMicroHTTPD
import Foundation

/// One request, which libmicrohttpd delivers in parts, and its response.
final class Exchange {
    private let connection: OpaquePointer
    private var request: Request
    private let admission: Admission
    private var receivedCount = 0
    /// Holds a large body in place of memory.
    private var spool: Spool?

    init(connection: OpaquePointer, request: Request, admission: Admission) {
        self.connection = connection
        self.request = request
        self.admission = admission
    }

    /// Refuses at once what can be refused from the head alone.
    func begin() -> MHD_Result {
        switch admission {
        case .refuse(let response):
            return send(response)
        case .accept(let limit, let tooLarge, _):
            let length = request.headers["content-length"].flatMap { UInt64($0) } ?? 0
            return length > limit ? send(tooLarge()) : .YES
        }
    }

    func receive(_ bytes: UnsafeRawBufferPointer) -> MHD_Result {
        guard case .accept(let limit, _, _) = admission else { return .NO }
        receivedCount += bytes.count
        if receivedCount <= limit { request.body.append(contentsOf: bytes) }
        if request.body.count > 1 << 20 {
            guard let spool = spool ?? (try? Spool()), (try? spool.append(exchange(&request.body, with: Data()))) != nil
            else { return .NO }
            self.spool = spool
        }
        // No response can be sent in the middle of a body, so one of unknown length may run a little over.
        return receivedCount <= limit * 2 ? .YES : .NO
    }

    func finish() -> MHD_Result {
        guard case .accept(let limit, let tooLarge, let respond) = admission else { return .NO }
        if let spool {
            guard let whole = try? spool.contents(endingWith: request.body) else { return .NO }
            request.body = whole
        }
        return send(receivedCount > limit ? tooLarge() : respond(request))
    }

    private func send(_ response: Response) -> MHD_Result {
        let created =
            response.stream?.makeResponse() ?? response.spool.map {
                MHD_create_response_from_fd64($0.size, fcntl($0.descriptor, F_DUPFD_CLOEXEC, 0))
            }
            ?? response.body.withUnsafeBytes { bytes in
                let start = UnsafeMutableRawPointer(mutating: bytes.baseAddress)
                return MHD_create_response_from_buffer(bytes.count, start, .RESPMEM_MUST_COPY)
            }
        guard let created else { return .NO }
        defer { MHD_destroy_response(created) }
        for (name, value) in response.headers { MHD_add_response_header(created, name, value) }
        return MHD_queue_response(connection, UInt32(response.status), created)
    }
}

extension Request {
    init(_ connection: OpaquePointer, method: String, path: String) {
        func values(_ kind: MHD_ValueKind) -> [(String, String)] {
            var pairs: [(String, String)] = []
            withUnsafeMutablePointer(to: &pairs) { pairs in
                _ = MHD_get_connection_values(
                    connection, kind,
                    { pairs, _, name, value in
                        guard let name else { return .YES }
                        let pair = (String(cString: name), value.map { String(cString: $0) } ?? "")
                        pairs?.assumingMemoryBound(to: [(String, String)].self).pointee.append(pair)
                        return .YES
                    }, pairs)
            }
            return pairs
        }
        self.init(
            method: method, path: path, query: Dictionary(values(.GET_ARGUMENT_KIND)) { $1 },
            headers: Dictionary(values(.HEADER_KIND).map { ($0.lowercased(), $1) }) { "\($0), \($1)" },
            cookies: Dictionary(values(.COOKIE_KIND)) { first, _ in first })
    }
}
