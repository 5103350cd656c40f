import Foundation
import Household

/// A card without its elements, which are records of their own.
public struct Card: Codable, Identifiable, Hashable, Sendable {
    /// The card's id, which never changes.
    public internal(set) var id = UUID()
    /// The colour behind everything.
    public var background = CardColor.white
    /// Whether it is wider than high.
    public var isLandscape = false
    package var makerID: Person.ID?
    package var privateTo: Person.ID?

    /// Whether only its maker sees it. Nobody else can change that.
    public var isPrivate: Bool {
        get { privateTo != nil }
        set { setPrivate(newValue) }
    }

    /// Its width in the units of a ``Box``.
    public var width: Double { isLandscape ? 2000 : 1300 }
    /// Its height in the units of a ``Box``.
    public var height: Double { isLandscape ? 1300 : 2000 }
}

extension Card: Concealable {
    /// A card that is in no store, as for a preview.
    public init(on background: CardColor, isLandscape: Bool = false) {
        self.init(background: background, isLandscape: isLandscape)
    }

    package static let fields = Fields(of: Card(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Card, Card>] {
        switch key {
        case .id, .makerID: []
        case .background:
            [
                Field(
                    "background", \.background, as: .color, label: "Background",
                    help: "The colour behind everything, as #rrggbb")
            ]
        case .isLandscape:
            [Field("isLandscape", \.isLandscape, as: .flag, label: "Landscape", help: "Whether it is wider than high")]
        case .privateTo: [.privacy(\.isPrivate)]
        }
    }
}

/// A card with its elements.
public struct CardDesign: Identifiable, Hashable, Sendable {
    /// The card.
    public internal(set) var card: Card
    /// From back to front.
    public internal(set) var elements: [CardElement]

    /// The card's id.
    public var id: UUID { card.id }

    /// Its largest words, or else a stand-in.
    public var title: String {
        let texts = elements.filter { $0.kind == .text && $0.text.contains(where: \.isLetter) }
        let largest = texts.max { left, right in left.box.width * left.box.height < right.box.width * right.box.height }
        return largest?.text.withoutControlCharacters ?? ("Untitled card" as Message).description
    }

    /// Describes a design, as for a preview.
    public init(card: Card, elements: [CardElement]) {
        self.card = card
        self.elements = elements
    }

    package init(id: UUID, background: CardColor, elements: [CardElement]) {
        self.init(card: Card(id: id, background: background), elements: elements)
    }
}
