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

    /// Its width in the units of a ``Box``.
    public var width: Double { isLandscape ? 2000 : 1300 }
    /// Its height in the units of a ``Box``.
    public var height: Double { isLandscape ? 1300 : 2000 }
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
        return texts.max { $0.box.width * $0.box.height < $1.box.width * $1.box.height }?.text.withoutControlCharacters
            ?? "Untitled card"
    }

    package init(card: Card, elements: [CardElement]) {
        self.card = card
        self.elements = elements
    }

    package init(id: UUID, background: CardColor, elements: [CardElement]) {
        self.init(card: Card(id: id, background: background), elements: elements)
    }
}
