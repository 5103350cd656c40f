import Foundation
import Household

/// A card with its elements.
public struct CardDesign: Identifiable, Hashable, Sendable {
    /// The card.
    public internal(set) var card: Card
    /// Those of every side, from the lowest layer up.
    public internal(set) var allElements: [CardElement]

    /// The card's id.
    public var id: UUID { card.id }

    /// Those of its front, from the lowest layer up.
    public var elements: [CardElement] { elements(on: .front) }

    /// Its name, or else its largest words, or else a stand-in.
    public var title: String {
        guard card.name.isEmpty else { return card.name }
        return Self.largestWords(among: elements) ?? Self.largestWords(among: allElements)
            ?? ("Untitled card" as Message).description
    }

    /// Describes a design, as for a preview.
    public init(card: Card, elements: [CardElement]) {
        self.card = card
        allElements = elements
    }

    package init(id: UUID, background: CardColor, elements: [CardElement]) {
        self.init(card: Card(id: id, background: background), elements: elements)
    }

    /// Those of one side, from the lowest layer up.
    public func elements(on side: CardSide) -> [CardElement] { allElements.filter { $0.side == side } }

    /// The front, and each other side that is more than white paper.
    package var usedSides: [CardSide] {
        CardSide.all.filter { $0 == .front || !elements(on: $0).isEmpty || card.background(of: $0) != .white }
    }

    /// The text that is these words, or else the only one that holds them.
    package func text(holding words: String) throws -> CardElement {
        let texts = allElements.filter { $0.kind == .text && $0.text.localizedCaseInsensitiveContains(words) }
        let exact = texts.filter { $0.text == words }
        let found = exact.isEmpty ? texts : exact
        guard let text = found.first else { throw Refusal(.notFound, "No text on the card holds \(words.quoted).") }
        guard found.count == 1 else {
            throw Refusal(.invalid, "\(found.count.counting("text")) hold \(words.quoted). Give more of the words.")
        }
        return text
    }

    private static func largestWords(among elements: [CardElement]) -> String? {
        let texts = elements.filter { $0.kind == .text && $0.text.contains(where: \.isLetter) }
        let largest = texts.max { left, right in left.box.width * left.box.height < right.box.width * right.box.height }
        return largest?.text.withoutControlCharacters
    }
}
