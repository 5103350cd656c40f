import Foundation
import Household

package struct CardListing: Listing {
    private let design: CardDesign

    package init(_ design: CardDesign) { self.design = design }

    package static let schemaName = "Card"
    package static let columns: [Column<CardListing>] =
        [Column("id", \.design.id), Column("title", \.design.title), Column("elements", \.design.allElements)]
        + Card.fields.columns(of: \.design.card) + [Column("template", \.design.card.template)]
}
