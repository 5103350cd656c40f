import Foundation
import Household

extension SetTable {
    /// The set to do next: the first that is not done, with a superset's exercises in turn.
    public var next: Row.ID? { turns.first { !$0.row.isDone }?.row.id }

    /// The seconds to rest after a set. There is no rest inside a superset's round, or before a drop set.
    public func rest(after id: Row.ID) -> Int {
        let ahead = turns.drop { $0.row.id != id }
        guard let done = ahead.first else { return 0 }
        guard let next = ahead.dropFirst().first(where: { !$0.row.isDone }) else { return blocks[done.block].rest }
        let isSameRound = next.superset == done.superset && next.round == done.round && done.row.setType != .warmup
        return isSameRound || next.row.setType == .drop ? 0 : blocks[done.block].rest
    }

    /// Puts another exercise in a block's place. The sets that are done stay with the exercise that they were of.
    ///
    /// - Parameter other: From ``WorkoutsModel/block(for:)``. It takes the open sets, with its own weights.
    public mutating func swap(_ id: Block.ID, for other: Block) {
        guard let offset = blocks.firstIndex(where: { $0.id == id }) else { return }
        var old = blocks[offset]
        var new = other
        new.rest = old.rest
        new.isLinked = old.isLinked
        let open = old.rows.filter { !$0.isDone }
        if new.measure == old.measure, !open.isEmpty { new.takeOver(open) }
        old.rows.removeAll { !$0.isDone }
        blocks.replaceSubrange(offset...offset, with: old.rows.isEmpty ? [new] : [old, new])
    }

    /// For each block, the number of its superset from 1, or nil if it stands alone.
    var supersets: [Int?] {
        var count = 0
        return groups.flatMap { group -> [Int?] in
            guard group.count > 1 else { return [nil] }
            count += 1
            return group.map { _ in count }
        }
    }

    /// The offsets of the blocks that are done together.
    private var groups: [[Int]] {
        var groups: [[Int]] = []
        for offset in blocks.indices {
            if offset > 0, blocks[offset - 1].isLinked {
                groups[groups.count - 1].append(offset)
            } else {
                groups.append([offset])
            }
        }
        return groups
    }

    private struct Turn {
        let superset: Int
        /// 0 for a warm-up. A drop set has the round of the set before it.
        let round: Int
        let block: Int
        let row: Row
    }

    /// Every set, in the order in which they are done.
    private var turns: [Turn] {
        groups.enumerated().flatMap { superset, group in
            let turns = group.flatMap { block in
                var round = 0
                return blocks[block].rows.map { row in
                    if row.setType.isFullWeight { round += 1 }
                    return Turn(superset: superset, round: round, block: block, row: row)
                }
            }
            return turns.sorted { $0.round < $1.round }
        }
    }
}

extension SetTable.Block {
    /// Last time's result for a set: that of the warm-up, drop set or working set with the same number.
    public func lastResult(of id: SetTable.Row.ID) -> SetTable.Row? {
        guard let row = rows.first(where: { $0.id == id }) else { return nil }
        let number = rows.filter(row.isOfSameKind).prefix { $0.id != id }.count
        return last.filter(row.isOfSameKind).dropFirst(number).first
    }

    /// Changes a set's weight. That of a working set carries to the open working sets after it.
    public mutating func setWeight(_ kilograms: Double?, of id: SetTable.Row.ID) {
        guard let offset = rows.firstIndex(where: { $0.id == id }) else { return }
        rows[offset].kilograms = kilograms
        guard rows[offset].setType.isFullWeight else { return }
        for later in rows.indices.dropFirst(offset + 1) where !rows[later].isDone && rows[later].setType.isFullWeight {
            rows[later].kilograms = kilograms
        }
    }

    /// Adds a set like the last working one at the end, or a warm-up before the first set that is none.
    ///
    /// - Returns: Its offset among the rows.
    @discardableResult
    public mutating func addSet(_ type: SetType = .normal) -> Int {
        var row = rows.last(where: \.setType.isFullWeight)?.again ?? SetTable.Row()
        row.setType = type
        guard type == .warmup else {
            rows.append(row)
            return rows.count - 1
        }
        let offset = rows.prefix { $0.setType == .warmup }.count
        row.target = nil
        row.kilograms = nil
        rows.insert(row, at: offset)
        if let last = lastResult(of: row.id) { rows[offset].takeFigures(of: last) }
        return offset
    }

    /// Takes another exercise's open sets. Their reps stay, but that exercise's weights say nothing of this one's.
    fileprivate mutating func takeOver(_ open: [SetTable.Row]) {
        rows = open.map(\.again)
        let usual = last.last(where: \.setType.isFullWeight)?.kilograms
        for (offset, row) in rows.enumerated() {
            rows[offset].target?.kilograms = nil
            rows[offset].kilograms = lastResult(of: row.id)?.kilograms ?? (row.setType.isFullWeight ? usual : nil)
        }
    }
}

extension SetTable.Row {
    fileprivate func isOfSameKind(as other: SetTable.Row) -> Bool {
        setType.isFullWeight ? other.setType.isFullWeight : other.setType == setType
    }
}
