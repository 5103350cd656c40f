import Foundation

extension UUID {
    /// Random ones of version 4. They ascend, since the store then adds to the end of its index and not all over it.
    static func ascending(count: Int) -> [UUID] {
        // `UUID()` opens a file for each.
        (0..<count).map { _ in UInt128.random(in: .min ... .max) }.sorted().map { number in
            var bytes = withUnsafeBytes(of: number.bigEndian) { $0.loadUnaligned(as: uuid_t.self) }
            bytes.6 = bytes.6 & 0x0F | 0x40
            bytes.8 = bytes.8 & 0x3F | 0x80
            return UUID(uuid: bytes)
        }
    }
}
