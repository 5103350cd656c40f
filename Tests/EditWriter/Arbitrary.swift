import Foundation
import TestSupport

/// A value that a seed makes, and changes, alike in every process. Keys come from few values, so that edits meet.
protocol Arbitrary: Codable, Hashable, Sendable {
    static func random(_ random: inout SeededRandom) -> Self
    mutating func change(_ random: inout SeededRandom)
}

extension Arbitrary {
    mutating func change(_ random: inout SeededRandom) { self = .random(&random) }
}

extension Bool: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { random.below(2) == 0 }
}

extension Int: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { random.pick([0, 1, -7, .max, .min]) }
}

extension Double: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self {
        random.pick([0, 3, 0.1, -1e300, .leastNonzeroMagnitude])
    }
}

extension String: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { random.pick(["", "id", "é", "牛\n\"", "1"]) }
}

extension Decimal: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self {
        let digits = ["0", "12", "0.1", "-12345678901234567890.123456789012345678", "1e60", "3e-60"]
        return Decimal(string: random.pick(digits)) ?? 0
    }
}

extension Date: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self {
        Date(timeIntervalSinceReferenceDate: random.pick([0, 800_000_000, 800_000_000.123456, -1e9]))
    }
}

extension Data: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { Data(repeating: 0xFB, count: random.below(4)) }
}

extension UUID: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self {
        UUID(uuid: (UInt8(random.below(5)), 0xAB, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
    }
}

extension Optional: Arbitrary where Wrapped: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { random.below(3) == 0 ? nil : Wrapped.random(&random) }

    mutating func change(_ random: inout SeededRandom) {
        if self == nil || random.below(3) == 0 { self = .random(&random) } else { self?.change(&random) }
    }
}

extension Array: Arbitrary where Element: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { (0..<random.below(4)).map { _ in .random(&random) } }

    mutating func change(_ random: inout SeededRandom) {
        switch isEmpty ? 0 : random.below(5) {
        case 0: insert(.random(&random), at: random.below(count + 1))
        case 1: remove(at: random.below(count))
        case 2: shuffle(using: &random)
        default: self[random.below(count)].change(&random)
        }
    }
}

extension Set: Arbitrary where Element: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self { Set((0..<5).map { _ in .random(&random) }) }

    mutating func change(_ random: inout SeededRandom) { formSymmetricDifference(Self.random(&random)) }
}

extension Dictionary: Arbitrary where Key: Arbitrary, Value: Arbitrary {
    static func random(_ random: inout SeededRandom) -> Self {
        Dictionary((0..<4).map { _ in (.random(&random), .random(&random)) }) { first, _ in first }
    }

    mutating func change(_ random: inout SeededRandom) {
        self[.random(&random)].change(&random)
    }
}
