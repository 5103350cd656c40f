/// Builds the packed columns: variable-length integers, and byte strings behind their length.
struct Packer {
    var bytes: [UInt8] = []

    mutating func add(_ number: Int64) {
        var rest = UInt64(bitPattern: number << 1 ^ number >> 63)
        while rest >= 0x80 {
            bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func add(_ string: [UInt8]) {
        add(Int64(string.count))
        bytes += string
    }
}

/// Reads what a ``Packer`` wrote.
struct Unpacker {
    struct Malformed: Error {}

    private let bytes: [UInt8]
    private var offset = 0

    /// Calls `element` until the bytes are used up, or returns nil if they do not parse.
    static func all<Element>(in bytes: [UInt8], element: (inout Unpacker) throws(Malformed) -> Element) -> [Element]? {
        var unpacker = Unpacker(bytes: bytes)
        var elements: [Element] = []
        while unpacker.offset < bytes.count {
            guard let next = try? element(&unpacker) else { return nil }
            elements.append(next)
        }
        return elements
    }

    mutating func number() throws(Malformed) -> Int64 {
        var value: UInt64 = 0
        for shift in stride(from: 0, to: 64, by: 7) where offset < bytes.count {
            let byte = bytes[offset]
            offset += 1
            value |= UInt64(byte & 0x7F) << shift
            if byte < 0x80 { return Int64(value >> 1) ^ -Int64(value & 1) }
        }
        throw Malformed()
    }

    mutating func string() throws(Malformed) -> [UInt8] {
        let count = try number()
        guard count >= 0, count <= bytes.count - offset else { throw Malformed() }
        defer { offset += Int(count) }
        return Array(bytes[offset..<offset + Int(count)])
    }
}

extension Unpacker {
    /// None if the bytes are not just numbers.
    static func numbers(in bytes: [UInt8]) -> [Int64] {
        all(in: bytes) { input throws(Malformed) in try input.number() } ?? []
    }
}
