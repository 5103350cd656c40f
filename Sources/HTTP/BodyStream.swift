import CMicroHTTPD

/// A body that is written for as long as the connection lasts.
final class BodyStream: @unchecked Sendable {
    /// Waits for more, on the connection's own thread. Nil ends the body.
    private let next: () -> [UInt8]?
    private var pending: ArraySlice<UInt8> = []

    init(next: @escaping () -> [UInt8]?) { self.next = next }

    func makeResponse() -> OpaquePointer? {
        MHD_create_response_from_callback(
            .max, 1024,
            { context, _, buffer, room in
                guard let stream = context.map({ Unmanaged<BodyStream>.fromOpaque($0).takeUnretainedValue() }) else {
                    return -1
                }
                return stream.fill(UnsafeMutableRawBufferPointer(start: buffer, count: room))
            }, Unmanaged.passRetained(self).toOpaque(), { $0.map { Unmanaged<BodyStream>.fromOpaque($0) }?.release() })
    }

    /// Returns how many bytes it gave, or libmicrohttpd's -1 for the end.
    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
        while pending.isEmpty {
            guard let more = next() else { return -1 }
            pending = more[...]
        }
        let part = pending.prefix(buffer.count)
        buffer.copyBytes(from: part)
        pending = pending.dropFirst(part.count)
        return part.count
    }
}
