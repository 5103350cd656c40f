/// A record's place in its list, the same on every replica: digits of four bytes, which sort as text does.
///
/// There is always another rank between two, so a move changes that of one record alone.
struct Rank: Hashable, Comparable {
    /// Beside an open end a new digit goes only this far, which leaves room for half a million more.
    private static let step: Int64 = 1 << 12
    private static let base: Int64 = 1 << 32

    let bytes: [UInt8]

    static func < (left: Rank, right: Rank) -> Bool { left.bytes.lexicographicallyPrecedes(right.bytes) }

    /// Ranks in order between two. They share a random start, so runs that are made apart neither tie nor interleave.
    ///
    /// - Parameters:
    ///   - lower: Nil for the start of the list.
    ///   - upper: Nil for its end.
    static func run(of count: Int, after lower: Rank?, before upper: Rank?) -> [Rank] {
        let start = digits(after: lower?.digits ?? [], before: upper?.digits) + [.random(in: 1..<base)]
        guard count != 1 else { return [Rank(digits: start)] }
        let spacing = min(step, base / Int64(count + 1))
        return (0..<count).map { offset in Rank(digits: start + [Int64(offset + 1) * spacing]) }
    }

    /// The fewest digits that lie between the two, whatever follows them.
    private static func digits(after lower: [Int64], before upper: [Int64]?) -> [Int64] {
        var digits: [Int64] = []
        var upper = upper ?? []
        while true {
            let low = lower.dropFirst(digits.count).first
            let high = upper.dropFirst(digits.count).first
            if let free = digit(after: low, before: high) { return digits + [free] }
            let digit = low ?? 0
            digits.append(digit)
            // From here on, any digits are before the upper rank.
            if digit != high { upper = [] }
        }
    }

    private static func digit(after low: Int64?, before high: Int64?) -> Int64? {
        let floor = low ?? 0
        let ceiling = high ?? base
        let half = (ceiling - floor) / 2
        guard half > 0 else { return nil }
        return switch (low, high) {
        case (.some, nil): floor + min(half, step)
        case (nil, .some): ceiling - min(half, step)
        default: floor + half
        }
    }

    private var digits: [Int64] {
        stride(from: 0, to: bytes.count, by: 4).map { Int64(bytes.bigEndian(at: $0, count: 4)) }
    }
}

extension Rank {
    fileprivate init(digits: [Int64]) {
        self.init(bytes: digits.map { UInt32(truncatingIfNeeded: $0).bigEndian }.withUnsafeBytes { Array($0) })
    }

    /// Ranks for neighbouring records, in their new order. As many as can keep the rank that they have.
    static func ranks(keeping old: [Rank?], after lower: Rank?, before upper: Rank?) -> [Rank] {
        let fitting = old.map { rank -> Rank? in
            if let rank, let lower, rank <= lower { return nil }
            if let rank, let upper, rank >= upper { return nil }
            return rank
        }
        var ranks: [Rank] = []
        for (offset, kept) in longestRisingRun(in: fitting) {
            if offset > ranks.count { ranks += run(of: offset - ranks.count, after: ranks.last ?? lower, before: kept) }
            ranks.append(kept)
        }
        return ranks + run(of: old.count - ranks.count, after: ranks.last ?? lower, before: upper)
    }

    /// By patience sorting: `ends[n]` is the lowest rank that ends a run of n + 1.
    private static func longestRisingRun(in ranks: [Rank?]) -> [(offset: Int, rank: Rank)] {
        typealias Entry = (offset: Int, rank: Rank)
        var ends: [Entry] = []
        var predecessors: [Int: Entry] = [:]
        for case (let offset, let rank?) in ranks.enumerated() {
            var range = 0..<ends.count
            while !range.isEmpty {
                let middle = range.lowerBound + range.count / 2
                range = ends[middle].rank < rank ? middle + 1..<range.upperBound : range.lowerBound..<middle
            }
            let length = range.lowerBound
            if length > 0 { predecessors[offset] = ends[length - 1] }
            ends.replaceSubrange(length..<min(length + 1, ends.count), with: [(offset, rank)])
        }
        guard let last = ends.last else { return [] }
        return sequence(first: last) { predecessors[$0.offset] }.reversed()
    }
}
