import CardRendering
import Cards
import Household
import KeepsakeStore
import Testing

struct CardTemplateTests {
    @Test func everyOccasionHasSeveralTemplatesEachWithAnInsideAndPalettes() {
        #expect(CardTemplate.all.count >= 18 && Set(CardTemplate.all).count == CardTemplate.all.count)
        #expect(CardTemplate.occasions.allSatisfy { $0.templates.count >= 3 })
        for template in CardTemplate.all {
            let design = template.design
            #expect(design.usedSides == [.front, .inside] && template.palettes.count > 1)
            #expect(design.allElements.compactMap(\.sticker).allSatisfy { Sticker.named($0) != nil })
            #expect(design.card.marginWarning(for: design.allElements) == nil, "\(template.name)")
        }
    }

    @Test func aTemplateCanBeReadInEveryPaletteAndComesBackFromIt() throws {
        let model = CardsModel(store: try Store.inMemory())
        let first = try model.create(from: .named("birthday-candles"))
        for palette in CardPalette.all {
            let design = try model.edit(first.id) { $0.palette = palette.name }
            #expect(design.card.background == palette.samples[0])
            for text in design.allElements where text.kind == .text {
                let least = text.size == nil ? 3 : 7.0
                #expect(text.color.contrast(with: design.card.background(of: text.side)) >= least, "\(palette.name)")
            }
        }
        #expect(try model.edit(first.id) { $0.palette = first.card.palette } == first)
    }

    @Test func aColourOfTheUsersOwnStaysUnlessItCouldNotBeRead() throws {
        let model = CardsModel(store: try Store.inMemory())
        let card = try model.create(from: .named("birthday")).id
        let own = try model.addText("Mine", to: card) { $0.color = CardColor(0x003366) }
        try model.edit(card) { $0.palette = "sky" }
        #expect(try model.element(own.id).color == own.color)
        try model.edit(card) { $0.palette = "night" }
        #expect(try model.element(own.id).color == .white)
    }
}
