import Foundation
import Household
import KeepsakeStore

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

    /// A line of up to so many characters is never broken.
    package static let longLine = 28

    /// The lines, broken between words to have at most `length` characters. A longer word is cut.
    package func lines(wrappedAt length: Int) -> [String] {
        lines.flatMap { line in
            var rest = line[...]
            var parts: [String] = []
            while let limit = rest.index(rest.startIndex, offsetBy: length + 1, limitedBy: rest.endIndex) {
                let end = rest[..<limit].dropFirst().lastIndex(of: " ") ?? rest.index(before: limit)
                parts.append(String(rest[..<end]))
                rest = rest[end...].drop { $0 == " " }
            }
            return rest.isEmpty && !parts.isEmpty ? parts : parts + [String(rest)]
        }
    }

    package var noun: Message {
        if kind == .text { return "the text \(text.quoted)" }
        return sticker == nil ? "a photo" : "a sticker"
    }

    /// A photo, or with nil a placeholder, that is on no card, as for a preview.
    public static func image(_ photo: Photo?, frame: Frame? = nil, in box: Box) -> CardElement {
        CardElement(box: box.sane, photo: photo, frame: frame)
    }

    /// A text that is on no card, as for a preview.
    public static func text(_ text: String, _ face: Typeface, _ color: CardColor, in box: Box) -> CardElement {
        CardElement(kind: .text, box: box.sane, text: text, face: face, color: color)
    }
}

extension CardElement {
    package static let fields = Fields(of: CardElement(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<CardElement, CardElement>] {
        switch key {
        case .id, .cardID, .kind, .box, .photo, .crop, .sticker: []
        case .frame:
            [
                Field(
                    "frame", \.frame, as: .optionalChoice(of: "frame"), label: "Frame",
                    help: "The shape to clip a photo to")
            ]
        case .text: [Field("text", \.text, as: .cardText, label: "Text", help: "One line or several")]
        case .face: [Field("face", \.face, as: .choice(of: "face"), label: "Face", help: "The face")]
        case .color: [Field("color", \.color, as: .color, label: "Colour", help: "The colour, as #rrggbb")]
        case .alignment:
            [
                Field(
                    "alignment", \.alignment, as: .choice(of: "alignment"), label: "Alignment",
                    help: "How its lines stand")
            ]
        }
    }
}

extension CardElement.Alignment: Labeled {
    package var label: Message {
        switch self {
        case .left: "Left"
        case .center: "Center"
        case .right: "Right"
        }
    }
}

extension CardElement: Guarded {
    package static let privacy = Privacy.inside(list: CardStorage.cards.name, field: CodingKeys.cardID.stringValue)

    package var guardValue: UUID? { cardID }
}
