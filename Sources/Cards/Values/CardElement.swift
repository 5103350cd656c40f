import Foundation
import Household
import KeepsakeStore

/// A picture, a sticker or a text on a card.
public struct CardElement: Codable, Identifiable, Hashable, Sendable {
    /// What an element shows.
    public enum Kind: String, Codable, Sendable {
        /// A photo or a sticker, or with neither a placeholder.
        case image
        /// Lines of text, or a paragraph.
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
    /// The side that it is on.
    public var side = CardSide.front
    /// Where it lies.
    public var box = Box()
    /// Whether it refuses to be moved or deleted.
    public var isLocked = false
    /// The place that a template, a layout or the search for free space last gave it.
    var slot: Slot?
    /// An image's photo.
    public var photo: Photo?
    /// The shape to which the photo is clipped.
    public var frame: Frame?
    /// The part of the photo that shows.
    public var crop = Crop()
    /// How much lighter the photo shows, from -100 to 100.
    public var brightness = 0
    /// How much warmer the photo shows, from -100 to 100.
    public var warmth = 0
    /// Whether the photo shows without its colours.
    public var isBlackAndWhite = false
    /// The name of an image's ``Sticker``.
    public internal(set) var sticker: String?
    /// A text's lines.
    public var text = ""
    /// A text's face.
    public var face = Typeface.sans
    /// The size of a paragraph's letters. Without one, a text is as large as fits its box.
    public var size: Double?
    /// The colour of a text, or of a sticker that has only one.
    public var color = CardColor.ink
    /// A text's alignment.
    public var alignment = Alignment.center
    /// Whether a text's letters have a contrasting edge, or a photo a white border.
    public var hasOutline = false
    /// Whether a text or a photo casts a shadow.
    public var hasShadow = false
    /// Whether a text stands on a contrasting panel.
    public var hasBacking = false

    /// Whether it waits for a photo.
    public var isPlaceholder: Bool { kind == .image && photo == nil && sticker == nil }

    /// Whether it is still where it was put for the user, and so may be put elsewhere.
    package var isArranged: Bool { !isLocked && slot?.box.shaped(for: frame) == box }

    /// What stands for it in a list, or for a screen reader.
    package var label: Message {
        if kind == .text { return Message(verbatim: text.withoutControlCharacters) }
        if sticker != nil { return Sticker.named(sticker)?.label ?? "Sticker" }
        return isPlaceholder ? "Place for a photo" : "Photo on the card"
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

    /// The fields that say how a text looks.
    package static let textStyle = fields.parameters.except(
        "side", "isLocked", "frame", "brightness", "warmth", "isBlackAndWhite", "text")
    /// The same for a photo.
    package static let photoStyle = fields.parameters.except(
        "side", "isLocked", "text", "face", "size", "color", "alignment", "hasBacking")

    private static func fields(of key: CodingKeys) -> [Field<CardElement, CardElement>] {
        switch key {
        case .id, .cardID, .kind, .box, .slot, .photo, .crop, .sticker: []
        case .side: [Field("side", \.side, as: .side, label: "Side", help: "The side of the card")]
        case .isLocked:
            [Field("isLocked", \.isLocked, as: .flag, label: "Lock", help: "Keep it from being moved or deleted")]
        case .frame:
            [
                Field(
                    "frame", \.frame, as: .optionalChoice(of: "frame"), label: "Frame",
                    help: "The shape to clip a photo to")
            ]
        case .brightness:
            [Field("brightness", \.brightness, as: .level, label: "Brightness", help: "From -100 to 100, for lighter")]
        case .warmth: [Field("warmth", \.warmth, as: .level, label: "Warmth", help: "From -100 to 100, for warmer")]
        case .isBlackAndWhite:
            [
                Field(
                    "isBlackAndWhite", \.isBlackAndWhite, as: .flag, label: "Black and white",
                    help: "Show the photo without its colours")
            ]
        case .text: [Field("text", \.text, as: .cardText, label: "Text", help: "One line or several")]
        case .face: [Field("face", \.face, as: .choice(of: "face"), label: "Face", help: "The face")]
        case .size:
            [
                Field(
                    "size", \.size, as: .letterSize, label: "Size",
                    help: "A paragraph's letters, from 20 to 400, or none to fill the box")
            ]
        case .color: [Field("color", \.color, as: .color, label: "Colour", help: "The colour, as #rrggbb")]
        case .alignment:
            [
                Field(
                    "alignment", \.alignment, as: .choice(of: "alignment"), label: "Alignment",
                    help: "How its lines stand")
            ]
        case .hasOutline:
            [Field("hasOutline", \.hasOutline, as: .flag, label: "Outline", help: "Give it a contrasting edge")]
        case .hasShadow: [Field("hasShadow", \.hasShadow, as: .flag, label: "Shadow", help: "Give it a shadow")]
        case .hasBacking:
            [Field("hasBacking", \.hasBacking, as: .flag, label: "Backing", help: "Put a contrasting panel behind it")]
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
