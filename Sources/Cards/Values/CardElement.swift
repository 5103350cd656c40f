import Foundation
import Household
import KeepsakeStore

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

    /// This box with the largest size of these proportions that fits in it.
    package func fitting(_ photo: Photo) -> Box {
        let scale = min(width / Double(max(photo.width, 1)), height / Double(max(photo.height, 1)))
        return Box(
            x: x, y: y, width: Double(photo.width) * scale, height: Double(photo.height) * scale, rotation: rotation)
    }
}

/// A picture that has been checked.
public struct Photo: Codable, Hashable, Sendable {
    /// The file as it was given.
    public let original: Blob
    /// A smaller, upright sRGB copy for the screen.
    public let preview: Blob
    /// Its width in pixels when it is upright.
    public let width: Int
    /// Its height in pixels when it is upright.
    public let height: Int

    /// Describes a picture that the app has decoded.
    public init(original: Blob, preview: Blob, width: Int, height: Int) {
        self.original = original
        self.preview = preview
        self.width = width
        self.height = height
    }
}

/// Which part of a photo shows in its box.
public struct Crop: Codable, Hashable, Sendable {
    /// From 1, at which the photo just fills the box, to 8.
    public var zoom = 1.0
    /// How far the photo is moved rightwards, in widths of the box.
    public var x = 0.0
    /// How far the photo is moved downwards, in heights of the box.
    public var y = 0.0
}

/// A picture, a sticker or a text on a card.
public struct CardElement: Codable, Identifiable, Hashable, Sendable {
    /// What an element shows.
    public enum Kind: String, Codable, Sendable {
        /// A photo or a sticker, or with neither a placeholder.
        case image
        /// Lines of text, as large as fits the box.
        case text
    }

    /// How lines of different lengths stand.
    public enum Alignment: String, Codable, CaseIterable, Sendable {
        /// At the box's left edge.
        case left
        /// In its middle.
        case center
        /// At its right edge.
        case right
    }

    /// The element's id, which never changes.
    public internal(set) var id = UUID()
    /// The card that it is on.
    public internal(set) var cardID = UUID.unset
    /// What it shows.
    public internal(set) var kind = Kind.image
    /// Where it lies.
    public var box = Box()
    /// An image's photo.
    public var photo: Photo?
    /// The shape to which the photo is clipped.
    public var frame: Frame?
    /// The part of the photo that shows.
    public var crop = Crop()
    /// The name of an image's ``Sticker``.
    public internal(set) var sticker: String?
    /// A text's lines.
    public var text = ""
    /// A text's face.
    public var face = Typeface.sans
    /// A text's colour.
    public var color = CardColor.ink
    /// A text's alignment.
    public var alignment = Alignment.center

    /// Whether it waits for a photo.
    public var isPlaceholder: Bool { kind == .image && photo == nil && sticker == nil }

    /// Where the whole photo lies, from the box's centre. It always covers the box.
    public var photoBox: Box? {
        guard let photo else { return nil }
        let box = box.sane
        let width = Double(max(photo.width, 1))
        let height = Double(max(photo.height, 1))
        let scale = max(box.width / width, box.height / height) * crop.zoom.clamped(to: 1...8)
        let slackX = abs(width * scale - box.width) / 2
        let slackY = abs(height * scale - box.height) / 2
        return Box(
            x: (crop.x * box.width).clamped(to: -slackX...slackX),
            y: (crop.y * box.height).clamped(to: -slackY...slackY), width: width * scale,
            height: height * scale)
    }

    /// A text's lines.
    package var lines: [String] {
        text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(String.init)
    }

    package var noun: String { kind == .text ? "the text \(text.quoted)" : sticker == nil ? "a photo" : "a sticker" }

    package static func image(_ photo: Photo?, frame: Frame? = nil, in box: Box) -> CardElement {
        CardElement(box: box.sane, photo: photo, frame: frame)
    }

    package static func text(_ text: String, _ face: Typeface, _ color: CardColor, in box: Box) -> CardElement {
        CardElement(kind: .text, box: box.sane, text: text, face: face, color: color)
    }
}
