import Foundation
import KeepsakeStore

/// How cards lie in the store. The names are part of the stored format.
package enum CardStorage {
    package static let cards = ListDefinition("cards", defaults: Card())
    package static let elements = ListDefinition("card-elements", defaults: CardElement()).indexed(by: byCard)
        .searchable { [$0.text] }

    static let byCard = RecordIndex<CardElement, UUID>("card") { $0.cardID }
}

/// A card as the command line and the API give it. Scripts rely on these fields.
package struct CardListing: Encodable, Sendable {
    let id: UUID
    let title: String
    let background: CardColor
    let isLandscape: Bool
    let elements: [CardElement]

    package init(_ design: CardDesign) {
        id = design.id
        title = design.title
        elements = design.elements
        background = design.card.background
        isLandscape = design.card.isLandscape
    }
}
