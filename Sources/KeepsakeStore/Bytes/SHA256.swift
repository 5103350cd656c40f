import Foundation

/// SHA-256 (FIPS 180-4), which names content. It is written out here so that the library links SQLite and nothing else.
package enum SHA256 {
    private static let primes = (2...311).filter { number in !(2..<number).contains { number.isMultiple(of: $0) } }
    /// The standard's constants: the first 32 bits of the fractions of the primes' square and cube roots.
    private static let start = primes.prefix(8).map { fraction(of: Double($0).squareRoot()) }
    private static let constants = primes.map { fraction(of: cbrt(Double($0))) }

    package static func digest(of data: Data) -> [UInt8] {
        var state = start
        let wholeBlocks = data.count / 64 * 64
        data.prefix(wholeBlocks).withUnsafeBytes { absorb($0, into: &state) }
        var tail = Array(data.dropFirst(wholeBlocks)) + [0x80]
        tail += repeatElement(0, count: (120 - tail.count) % 64)
        tail += withUnsafeBytes(of: (UInt64(data.count) * 8).bigEndian) { Array($0) }
        tail.withUnsafeBytes { absorb($0, into: &state) }
        return state.map(\.bigEndian).withUnsafeBytes { Array($0) }
    }

    private static func fraction(of root: Double) -> UInt32 { UInt32((root - root.rounded(.down)) * 0x1p32) }

    private static func absorb(_ blocks: UnsafeRawBufferPointer, into state: inout [UInt32]) {
        func turn(_ word: UInt32, _ count: UInt32) -> UInt32 { word &>> count | word &<< (32 - count) }
        let constants = constants
        var words = [UInt32](repeating: 0, count: 64)
        for block in stride(from: 0, to: blocks.count, by: 64) {
            for i in 0..<16 {
                words[i] = blocks.loadUnaligned(fromByteOffset: block + i * 4, as: UInt32.self).bigEndian
            }
            for i in 16..<64 {
                let x = words[i - 15]
                let y = words[i - 2]
                let low = turn(x, 7) ^ turn(x, 18) ^ x >> 3
                let high = turn(y, 17) ^ turn(y, 19) ^ y >> 10
                words[i] = words[i - 16] &+ low &+ words[i - 7] &+ high
            }
            var a = state[0]
            var b = state[1]
            var c = state[2]
            var d = state[3]
            var e = state[4]
            var f = state[5]
            var g = state[6]
            var h = state[7]
            for i in 0..<64 {
                let choice: UInt32 = e & f ^ ~e & g
                let majority: UInt32 = a & b ^ a & c ^ b & c
                let first: UInt32 = h &+ (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) &+ choice &+ constants[i] &+ words[i]
                let second: UInt32 = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) &+ majority
                (a, b, c, d, e, f, g, h) = (first &+ second, a, b, c, d &+ first, e, f, g)
            }
            for (i, word) in [a, b, c, d, e, f, g, h].enumerated() { state[i] &+= word }
        }
    }
}
