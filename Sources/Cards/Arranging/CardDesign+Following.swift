extension CardDesign {
    /// This design for its card after a change: in its new palette, and turned with it.
    func following(_ changed: Card) throws -> CardDesign {
        var design = CardDesign(card: changed, elements: allElements)
        if let palette = changed.palette, palette != card.palette {
            design.card = card
            design = design.recolored(try CardPalette.named(palette))
            design.card = changed.keepingBackgrounds(over: design.card, replacing: card)
        }
        guard changed.isLandscape != card.isLandscape else { return design }
        let arranged = Set(allElements.filter { $0.photo != nil && $0.isArranged }.map(\.id))
        for place in design.allElements.indices {
            design.allElements[place].box.x *= changed.width / card.width
            design.allElements[place].box.y *= changed.height / card.height
        }
        for side in CardSide.all {
            let photos = design.elements(on: side).filter { arranged.contains($0.id) }
            if photos.count > 1 { design.lay(photos, as: design.collages(of: photos, on: side).first) }
        }
        return design
    }
}

extension Card {
    /// With the backgrounds of `recolored`, but for those that the same change has chosen.
    fileprivate func keepingBackgrounds(over recolored: Card, replacing old: Card) -> Card {
        var card = self
        if background == old.background { card.background = recolored.background }
        if insideBackground == old.insideBackground { card.insideBackground = recolored.insideBackground }
        return card
    }
}
