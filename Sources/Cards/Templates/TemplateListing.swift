import Household

package struct TemplateListing: Listing {
    private let template: CardTemplate

    package init(_ template: CardTemplate) { self.template = template }

    package static let schemaName = "CardTemplate"
    package static let columns: [Column<TemplateListing>] = [
        Column("name", \.template.name), Column("isLandscape", \.template.design.card.isLandscape),
        Column("palettes") { $0.template.palettes.map(\.name) },
    ]
}
