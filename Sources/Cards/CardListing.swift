import Foundation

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
