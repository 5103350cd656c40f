/// What live versions come to, cell by cell.
///
/// A value is gone once a version that has seen it holds something else, or nothing. Of the values that remain, that
/// with the greatest stamp is shown, and any that differs from it is a loss. So an edit also beats a removal.
struct Showing {
    /// A value that nobody chose to replace, and that is not shown.
    struct Loss {
        let cell: Cell
        let stamp: Stamp
        let value: StoredValue
        /// The record that it was a part of.
        let body: [UInt8]
    }

    private struct Source {
        let version: Version
        let cells: Cells

        func stamp(of cell: Cell) -> Stamp? { cells.values[cell] == nil ? nil : version.stamp(of: cell) }
    }

    private(set) var cells = Cells()
    private(set) var stamps: [Cell: Stamp] = [:]
    private(set) var losses: [Loss] = []

    private let sources: [Source]

    init(_ versions: [Version], by rules: MergeRules) throws {
        sources = try versions.map { Source(version: $0, cells: try Cells(of: $0.body, by: rules)) }
        let arrays = Set(sources.flatMap(\.cells.orders.keys))
        for cell in Set(sources.flatMap(\.cells.values.keys)) {
            let contenders = contenders(for: cell)
            guard let winner = contenders.first else { continue }
            cells.values[cell] = winner.value
            stamps[cell] = winner.stamp
            guard !rules.isQuiet(cell), !arrays.contains(cell), !rules.split.contains(cell.path) else { continue }
            var told = [winner.value]
            for loser in contenders where !told.contains(loser.value) {
                told.append(loser.value)
                losses.append(loser)
            }
        }
        for array in arrays { cells.orders[array] = order(of: array) }
        losses.sort { ($0.cell.name, $0.stamp) < ($1.cell.name, $1.stamp) }
    }

    /// The values that nobody has replaced, the winner first.
    private func contenders(for cell: Cell) -> [Loss] {
        let all = sources.compactMap { source in
            source.cells.values[cell].map { value in
                Loss(cell: cell, stamp: source.version.stamp(of: cell), value: value, body: source.version.body)
            }
        }
        let standing = all.filter { contender in
            !sources.contains { $0.stamp(of: cell) != contender.stamp && $0.version.seen.contains(contender.stamp) }
        }
        // Two versions may each have replaced the other's value. A field that none has removed still stays.
        let contenders = standing.isEmpty && all.count == sources.count ? all : standing
        return contenders.sorted { $0.stamp > $1.stamp }
    }

    /// The order that was set last. An element that it lacks follows the one that it followed where it was added.
    private func order(of array: Cell) -> [Cell] {
        let latestFirst = sources.sorted { $0.version.stamp(of: array) > $1.version.stamp(of: array) }
        var order: [Cell] = []
        var placed: Set<Cell> = []
        for source in latestFirst {
            var first: [Cell] = []
            var followers: [Cell: [Cell]] = [:]
            var anchor: Cell?
            for element in source.cells.orders[array] ?? [] {
                if !placed.insert(element).inserted {
                    anchor = element
                } else if let anchor {
                    followers[anchor, default: []].append(element)
                } else {
                    first.append(element)
                }
            }
            order = first + order.flatMap { [$0] + followers[$0, default: []] }
        }
        return order.filter { cells.values[$0] != nil }
    }
}
