import Foundation
import Household

/// Where an element lies. A card is 1300 by 2000 of these units.
public struct Box: Codable, Hashable, Sendable {
    /// From the card's centre to the element's, rightwards.
    public var x = 0.0
    /// From the card's centre to the element's, downwards.
    public var y = 0.0
    /// Its width before it is turned.
    public var width = 800.0
    /// Its height before it is turned.
    public var height = 800.0
    /// How far it is turned about its centre, clockwise, in degrees.
    public var rotation = 0.0

    /// Describes a box.
    public init(x: Double = 0, y: Double = 0, width: Double = 800, height: Double = 800, rotation: Double = 0) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self.rotation = rotation
    }

    /// With every number in a range that can be drawn.
    package var sane: Box {
        let within = { (number: Double, range: ClosedRange<Double>) in number.isNaN ? 0 : number.clamped(to: range) }
        return Box(
            x: within(x, -20_000...20_000), y: within(y, -20_000...20_000), width: max(within(width, 0...20_000), 10),
            height: max(within(height, 0...20_000), 10),
            rotation: within(rotation, -1e6...1e6).remainder(dividingBy: 360))
    }

    /// The upright rectangle around it.
    package var bounds: Area {
        let box = sane
        let angle = box.rotation * .pi / 180
        let across = (abs(cos(angle)) * box.width + abs(sin(angle)) * box.height) / 2
        let down = (abs(sin(angle)) * box.width + abs(cos(angle)) * box.height) / 2
        return Area(left: box.x - across, top: box.y - down, right: box.x + across, bottom: box.y + down)
    }

    /// A part of this box, given from its centre before it is turned, as it lies on the card.
    package func placing(_ part: Box) -> Box {
        let angle = rotation * .pi / 180
        return Box(
            x: x + part.x * cos(angle) - part.y * sin(angle), y: y + part.x * sin(angle) + part.y * cos(angle),
            width: part.width, height: part.height, rotation: rotation + part.rotation)
    }

    /// In whole units.
    var rounded: Box {
        Box(x: x.rounded(), y: y.rounded(), width: width.rounded(), height: height.rounded(), rotation: rotation).sane
    }

    /// Cut down to a square, if the frame looks right only in one.
    func shaped(for frame: Frame?) -> Box {
        guard frame?.wantsSquare == true else { return self }
        return Box(x: x, y: y, width: min(width, height), height: min(width, height), rotation: rotation)
    }

    /// This box with the largest size of these proportions that fits in it.
    package func fitting(_ photo: Photo) -> Box {
        let scale = min(width / Double(max(photo.width, 1)), height / Double(max(photo.height, 1)))
        return Box(
            x: x, y: y, width: Double(photo.width) * scale, height: Double(photo.height) * scale, rotation: rotation)
    }
}
