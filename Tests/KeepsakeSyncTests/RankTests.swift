import TestSupport
import Testing

@testable import KeepsakeStore

struct RankTests {
    @Test func ranksStayInOrderAndShortWhereverRecordsAreAdded() {
        var random = SeededRandom(seed: 1)
        let patterns: [(_ count: Int) -> Int] = [
            { $0 }, { _ in 0 }, { min($0, 1) }, { max(0, $0 - 1) }, { random.below($0 + 1) },
        ]
        for place in patterns {
            var ranks: [Rank] = []
            for _ in 0..<1000 {
                let offset = place(ranks.count)
                let run = Rank.run(
                    of: 1 + random.below(2), after: ranks[..<offset].last, before: ranks[offset...].first)
                ranks.insert(contentsOf: run, at: offset)
            }
            #expect(zip(ranks, ranks.dropFirst()).allSatisfy(<))
            #expect(ranks.allSatisfy { $0.bytes.count <= 64 })
        }
    }

    @Test func aMoveChangesOneRank() {
        let old = Rank.run(of: 6, after: nil, before: nil)
        for from in old.indices {
            for to in old.indices where to != from {
                var moved = old
                moved.insert(moved.remove(at: from), at: to)
                let new = Rank.ranks(keeping: moved, after: nil, before: nil)
                #expect(zip(new, new.dropFirst()).allSatisfy(<))
                #expect(zip(new, moved).count(where: !=) == 1)
            }
        }
    }
}
