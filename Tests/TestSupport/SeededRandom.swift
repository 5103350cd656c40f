import Foundation

/// How many times its usual share of random cases a test runs. `scripts/torture` raises it.
package let effort = ProcessInfo.processInfo.environment["KEEPSAKE_EFFORT"].flatMap { Int($0) } ?? 1

/// SplitMix64, so that a failing run can be repeated from its seed.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }

    package mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }

    package mutating func pick<Element>(_ elements: [Element]) -> Element { elements[below(elements.count)] }

    /// The bytes with a few of them changed, dropped or doubled.
    package mutating func mutate(_ original: [UInt8]) -> [UInt8] {
        var bytes = original
        for _ in 0...below(4) where !bytes.isEmpty {
            let start = below(bytes.count)
            let range = start..<min(bytes.count, start + 1 + below(12))
            switch below(5) {
            case 0: bytes.removeSubrange(range)
            case 1: bytes.insert(contentsOf: bytes[range], at: below(bytes.count))
            case 2: bytes[start] = UInt8(below(256))
            case 3: bytes[start] = pick(original)
            default: bytes[start] ^= 1 << below(8)
            }
        }
        return bytes
    }
}
