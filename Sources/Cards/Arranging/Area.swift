/// An upright rectangle, with y downwards.
package struct Area: Hashable, Sendable {
    package var left: Double
    package var top: Double
    package var right: Double
    package var bottom: Double

    package init(left: Double, top: Double, right: Double, bottom: Double) {
        self.left = left
        self.top = top
        self.right = right
        self.bottom = bottom
    }

    package var width: Double { right - left }
    package var height: Double { bottom - top }
    package var box: Box { Box(x: (left + right) / 2, y: (top + bottom) / 2, width: width, height: height) }

    var surface: Double { width * height }

    /// With x and y exchanged.
    var transposed: Area { Area(left: top, top: left, right: bottom, bottom: right) }

    /// Smaller on every side, or with a negative distance larger.
    package func inset(by distance: Double) -> Area {
        Area(left: left + distance, top: top + distance, right: right - distance, bottom: bottom - distance)
    }

    package func contains(_ other: Area) -> Bool {
        left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom
    }

    package func overlaps(_ other: Area) -> Bool {
        left < other.right && other.left < right && top < other.bottom && other.top < bottom
    }

    /// The largest rectangles in this one that touch no obstacle, the largest first. They may overlap each other.
    func freeParts(avoiding obstacles: [Area]) -> [Area] {
        obstacles.reduce([self]) { parts, obstacle in
            Self.worthKeeping(parts.flatMap { $0.parts(beside: obstacle) })
        }
    }

    private func parts(beside obstacle: Area) -> [Area] {
        guard overlaps(obstacle) else { return [self] }
        return [
            Area(left: left, top: top, right: right, bottom: obstacle.top),
            Area(left: left, top: obstacle.bottom, right: right, bottom: bottom),
            Area(left: left, top: top, right: obstacle.left, bottom: bottom),
            Area(left: obstacle.right, top: top, right: right, bottom: bottom),
        ]
    }

    /// The bound keeps the work on a crowded card in proportion to its elements.
    private static func worthKeeping(_ parts: [Area]) -> [Area] {
        let usable = parts.filter { $0.width >= 60 && $0.height >= 60 }.sorted { $0.surface > $1.surface }
        var kept: [Area] = []
        for part in usable where kept.count < 40 && !kept.contains(where: { $0.contains(part) }) { kept.append(part) }
        return kept
    }
}
