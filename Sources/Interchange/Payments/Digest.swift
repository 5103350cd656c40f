import Foundation
import Household

/// Two short digests of some texts. They are stored, so how they are made never changes.
struct Digest {
    private static let start: UInt64 = 0xCBF2_9CE4_8422_2325

    private(set) var exact = start
    /// Of the words in plain ASCII alone, which a wrong encoding leaves as they are.
    private(set) var outline = start

    init() {}

    init(_ text: String) { add(text) }

    mutating func add(_ text: String) {
        // Marks, and all else that composing changes, start with higher bytes.
        let isComposed = text.utf8.allSatisfy { $0 < 0xCC || (0xD0...0xD1).contains($0) }
        var text = isComposed ? text : text.precomposedStringWithCanonicalMapping
        text.withUTF8 { bytes in
            Self.mix(bytes, into: &exact)
            var word = outline
            var isPlain = true
            for byte in bytes {
                if byte == 0x20 {
                    if isPlain { outline = word }
                    word = outline
                    isPlain = true
                } else {
                    word = Self.mixing(byte, into: word)
                    isPlain = isPlain && byte < 0x80
                }
            }
            if isPlain { outline = word }
        }
        // No text has this byte, so it ends one.
        exact = Self.mixing(0xFF, into: exact)
        outline = Self.mixing(0xFF, into: outline)
    }

    mutating func add(_ number: Int64) {
        withUnsafeBytes(of: number.littleEndian) { bytes in
            Self.mix(bytes, into: &exact)
            Self.mix(bytes, into: &outline)
        }
    }

    private static func mix(_ bytes: some Sequence<UInt8>, into digest: inout UInt64) {
        for byte in bytes { digest = mixing(byte, into: digest) }
    }

    /// FNV-1a.
    private static func mixing(_ byte: UInt8, into digest: UInt64) -> UInt64 {
        (digest ^ UInt64(byte)) &* 0x100_0000_01B3
    }
}
