import Foundation
import Household

/// A shape of lines and curves. The editor and every export draw the same ones.
public struct Outline: Hashable, Sendable {
    /// A point, with y downwards.
    public typealias Point = SIMD2<Double>

    /// One piece of an outline.
    public enum Segment: Hashable, Sendable {
        /// Starts a new part.
        case move(Point)
        /// A straight line.
        case line(Point)
        /// A cubic curve: two controls and the end.
        case curve(Point, Point, Point)
        /// Closes the part.
        case close
    }

    /// The pieces, in order.
    public private(set) var segments: [Segment] = []

    /// Reads SVG's absolute `M`, `L`, `C`, `Q` and `Z`, and three more: `O x y radius [other]` for an ellipse,
    /// `R x y width height radius` for a rectangle, and `S x y outer inner points` for a star.
    init(_ commands: String) {
        var rest = commands[...].drop { !$0.isLetter }
        var pen = Point.zero
        while let command = rest.popFirst() {
            let text = rest.prefix { !$0.isLetter }
            rest = rest[text.endIndex...]
            let numbers = String(text).words.compactMap(Double.init)
            let points = stride(from: 1, to: numbers.count, by: 2).map { Point(numbers[$0 - 1], numbers[$0]) }
            switch command {
            case "M": segments += [.move(points[0])] + points.dropFirst().map(Segment.line)
            case "L": segments += points.map(Segment.line)
            case "C": segments.append(.curve(points[0], points[1], points[2]))
            case "Q": segments.append(.curve((pen + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]))
            case "O": self = self + .ellipse(at: points[0], radii: Point(numbers[2], numbers[numbers.count - 1]))
            case "R": self = self + Outline.rectangle(points[1], radius: numbers[4]).mapped { $0 + points[0] }
            case "S":
                self =
                    self
                    + .star(at: points[0], radii: [numbers[2], numbers[3]], corners: Int(numbers[4]) * 2, from: -90)
            default: segments.append(.close)
            }
            pen = points.last ?? pen
        }
    }

    /// Reads commands, and makes a copy for each `@ x y turn scale` after them.
    init(stamping text: String) {
        let parts = text.split(separator: "@").map(String.init)
        let shape = Outline(parts[0])
        let copies = parts.dropFirst().map { part in
            let numbers = part.words.compactMap(Double.init)
            let place = Box(x: numbers[0], y: numbers[1], rotation: numbers[2])
            return shape.mapped { point in
                let moved = place.placing(Box(x: point.x * numbers[3], y: point.y * numbers[3]))
                return Point(moved.x, moved.y)
            }
        }
        segments = copies.isEmpty ? shape.segments : copies.flatMap(\.segments)
    }

    private init(segments: [Segment]) { self.segments = segments }

    static func + (left: Outline, right: Outline) -> Outline { Outline(segments: left.segments + right.segments) }

    /// Quarter turns, clockwise from the angle of `start` quarters past due right. It goes on from where the pen is.
    static func arc(at centre: Point, radii: Point, from start: Int, quarters: Int) -> Outline {
        let axis = { (quarter: Int) in [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)][quarter % 4] * radii }
        let curves = (start..<start + quarters).map { quarter -> Segment in
            let from = axis(quarter)
            let to = axis(quarter + 1)
            return .curve(centre + from + 0.5523 * to, centre + to + 0.5523 * from, centre + to)
        }
        return Outline(segments: [.line(centre + axis(start))] + curves)
    }

    static func closed(from start: Point, _ parts: Outline...) -> Outline {
        Outline(segments: [.move(start)] + parts.flatMap(\.segments) + [.close])
    }

    static func ellipse(at centre: Point, radii: Point) -> Outline {
        closed(from: centre + Point(radii.x, 0), arc(at: centre, radii: radii, from: 0, quarters: 4))
    }

    package static func rectangle(_ size: Point, radius: Double) -> Outline {
        let radii = Point(repeating: min(radius, size.min() / 2))
        let centres = [size - radii, Point(radii.x, size.y - radii.y), radii, Point(size.x - radii.x, radii.y)]
        return closed(
            from: Point(size.x, size.y - radii.y),
            Outline(segments: (0..<4).flatMap { arc(at: centres[$0], radii: radii, from: $0, quarters: 1).segments }))
    }

    /// A polygon whose corners take the radii in turn.
    static func star(at centre: Point, radii: [Double], corners: Int, from degrees: Double) -> Outline {
        let points = (0..<corners).map { corner -> Point in
            let angle = (degrees + 360 * Double(corner) / Double(corners)) * .pi / 180
            return centre + Point(cos(angle), sin(angle)) * radii[corner % radii.count]
        }
        return closed(from: points[0], Outline(segments: points.dropFirst().map(Segment.line)))
    }

    /// With the controls of its curves.
    var points: [Point] {
        segments.flatMap { segment -> [Point] in
            switch segment {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
    }

    package func mapped(_ transform: (Point) -> Point) -> Outline {
        Outline(
            segments: segments.map { segment in
                switch segment {
                case .move(let point): .move(transform(point))
                case .line(let point): .line(transform(point))
                case .curve(let first, let second, let end): .curve(transform(first), transform(second), transform(end))
                case .close: .close
                }
            })
    }
}
