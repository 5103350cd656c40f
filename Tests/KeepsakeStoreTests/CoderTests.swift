import Foundation
import TestSupport
import Testing

@testable import KeepsakeStore

/// The store's coders against Foundation's.
struct CoderTests {
    struct Sample: Codable, Equatable {
        enum Shape: Codable, Equatable {
            case dot
            case box(width: Double, label: String?)
        }

        var text: String
        var whole: Int64
        var large: UInt64
        var small: Int8
        var real: Double
        var single: Float
        var decimal: Decimal
        var date: Date
        var data: Data
        var url: URL?
        var flags: [Bool?]
        var byName: [String: Int]
        var byNumber: [Int: String]
        var shape: Shape
        var children: [Sample]

        init(_ random: inout SeededRandom, depth: Int = 0) {
            let pieces = ["a", "\"", "\\", "/", "\n", "\u{1}", "é", "e\u{301}", "牛", "👩‍👩‍👧", " ", "\u{2028}", "<"]
            text = (0..<random.below(8)).map { _ in random.pick(pieces) }.joined()
            whole = Int64(truncatingIfNeeded: random.next())
            large = random.next()
            small = Int8(random.below(200) - 100)
            let bits = Double(bitPattern: random.next())
            real = random.pick([bits.isFinite ? bits : 0, 0.1, 3, -1e300])
            single = Float(random.below(100_000)) / 7
            decimal = Decimal(random.below(1_000_000)) / 100
            date = Date(timeIntervalSinceReferenceDate: Double(random.below(1_000_000_000)) / 8)
            data = Data((0..<random.below(9)).map { _ in UInt8(random.below(256)) })
            url = random.pick([nil, URL(string: "https://example.com/a%20b?c=d")])
            flags = (0..<random.below(4)).map { _ in random.pick([nil, true, false]) }
            byName = [text: random.below(9)]
            byNumber = [random.below(9): text]
            shape = random.pick([.dot, .box(width: real, label: nil), .box(width: 1, label: text)])
            children = (0..<random.below(3 - depth)).map { _ in Sample(&random, depth: depth + 1) }
        }
    }

    @Test(arguments: 1...4) func eachReadsWhatTheOtherWrites(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        for _ in 0..<50 {
            let sample = Sample(&random)
            #expect(try JSONDecoder().decode(Sample.self, from: Data(StoredValue(encoding: sample).json())) == sample)
            #expect(try StoredValue(json: Array(JSONEncoder().encode(sample))).decode(Sample.self) == sample)
            let written = try StoredValue(encoding: sample, dialect: .propertyList).propertyList()
            #expect(try PropertyListDecoder().decode(Sample.self, from: written) == sample)
            #expect(try StoredValue(propertyList: PropertyListEncoder().encode(sample)).decode(Sample.self) == sample)
        }
    }

    @Test(arguments: 1...4) func damagedJSONThatBothReadMeansTheSameToBoth(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var compared = 0
        for _ in 0..<400 * effort {
            let bytes = random.mutate(try StoredValue(encoding: Sample(&random, depth: 2)).json())
            guard let ours = try? StoredValue(json: bytes).decode(Sample.self),
                let theirs = try? JSONDecoder().decode(Sample.self, from: Data(bytes))
            else { continue }
            #expect(ours == theirs)
            compared += 1
        }
        #expect(compared > 5)
    }

    @Test func whatJSONCannotHoldIsRefusedAndDeepNestingDoesNotTrap() throws {
        #expect(throws: CodingProblem.self) { try StoredValue(encoding: [Double.nan]).json() }
        #expect(throws: CodingProblem.self) {
            try StoredValue(json: Array(repeating: UInt8(ascii: "["), count: 100_000))
        }
    }
}
