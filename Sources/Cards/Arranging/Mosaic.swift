import Foundation

/// Photos in rows or columns that fill an area, each as wide or as high as its shape asks.
struct Mosaic {
    let cells: [Area]
    /// How much is cut off the photos, and how unlike their sizes are. The best has 0.
    private let fault: Double

    /// The ways to fill an area, the best first.
    ///
    /// - Parameter proportions: Each photo's width for a height of 1.
    static func all(of proportions: [Double], in area: Area, gap: Double) -> [Mosaic] {
        // A panorama would leave its neighbours slivers.
        let proportions = proportions.map { min(max($0, 0.5), 2.4) }
        let mosaics = splits(of: proportions.count).flatMap { split in
            let columns = rows(split, of: proportions.map { 1 / $0 }, in: area.transposed, gap: gap)
            return [rows(split, of: proportions, in: area, gap: gap), columns.map(\.transposed)]
        }
        return mosaics.map { Mosaic($0, for: proportions) }.sorted { $0.fault < $1.fault }
    }

    /// So many photos in rows as equal as they can be, the shorter rows first.
    static func evenSplit(of count: Int, into rows: Int) -> [Int] { (0..<rows).map { (count + $0) / rows } }

    private init(_ cells: [Area], for proportions: [Double]) {
        let widenings = zip(cells, proportions).map { cell, proportion in log(cell.width / cell.height / proportion) }
        // A cell that is too wide cuts off heads, which is worse than one that is too narrow.
        let cuts = widenings.map { $0 > 0 ? $0 * 1.8 : -$0 }
        let surfaces = cells.map(\.surface)
        let unevenness = log((surfaces.max() ?? 1) / (surfaces.min() ?? 1))
        self.cells = cells
        fault = (cuts.max() ?? 0) + 0.12 * unevenness * unevenness
    }

    /// How many photos each row may take. Past nine there are too many ways, so only even ones are tried.
    private static func splits(of count: Int) -> [[Int]] {
        guard count <= 9 else {
            let side = Int(Double(count).squareRoot())
            return (side - 1...side + 2).map { evenSplit(of: count, into: $0) }
        }
        guard count > 0 else { return [[]] }
        let all = (1...min(count, 4)).flatMap { first in splits(of: count - first).map { [first] + $0 } }
        return all.filter { $0.count <= 4 }
    }

    private static func rows(_ split: [Int], of proportions: [Double], in area: Area, gap: Double) -> [Area] {
        var rest = proportions[...]
        let rows = split.map { count in (0..<count).compactMap { _ in rest.popFirst() } }
        let heights = rows.map { 1 / $0.reduce(0, +) }
        let strips = divide(area.transposed, by: heights, gap: gap).map(\.transposed)
        return zip(strips, rows).flatMap { strip, row in divide(strip, by: row, gap: gap) }
    }

    /// Parts from left to right, with widths in these proportions.
    private static func divide(_ area: Area, by shares: [Double], gap: Double) -> [Area] {
        let gap = min(gap, area.width / Double(shares.count) / 6)
        let unit = (area.width - gap * Double(shares.count - 1)) / shares.reduce(0, +)
        var left = area.left
        return shares.map { share in
            defer { left += share * unit + gap }
            return Area(left: left, top: area.top, right: left + share * unit, bottom: area.bottom)
        }
    }
}
