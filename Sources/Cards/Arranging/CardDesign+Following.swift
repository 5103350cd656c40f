extension CardDesign {
    /// This design for its card after a change: in its new palette, and turned with it.
    func following(_ changed: Card) throws -> CardDesign {
        var design = CardDesign(card: changed, elements: allElements)
        if let palette = changed.palette, palette != card.palette {
            design.card = card
            design = design.recolored(try CardPalette.named(palette))
            design.card = changed.keepingBackgrounds(over: design.card, replacing: card)
        }
        if changed.isLandscape != card.isLandscape { design.turn(from: card) }
        return design
    }

    private mutating func turn(from old: Card) {
        let stretch = (across: card.width / old.width, down: card.height / old.height)
        // A template fills its card, so it fits the other shape only at a smaller size.
        let isOwnShape = template.map { $0.design.card.isLandscape == card.isLandscape }
        let scale = isOwnShape.map { $0 ? max(stretch.across, stretch.down) : min(stretch.across, stretch.down) } ?? 1
        for place in allElements.indices { allElements[place].stretch(by: stretch, scale: scale) }
        for place in allElements.indices where allElements[place].size != nil {
            var paragraph = allElements[place]
            reflow(&paragraph)
            allElements[place] = paragraph
        }
        for side in CardSide.all {
            let photos = elements(on: side).filter { $0.photo != nil && $0.isArranged }
            if photos.count > 1 { lay(photos, as: collages(of: photos, on: side).first) }
        }
    }
}

extension CardElement {
    /// Follows a card that changes its shape. A paragraph, and a border or a band behind the rest, change theirs too.
    fileprivate mutating func stretch(by stretch: (across: Double, down: Double), scale: Double) {
        let wasArranged = isArranged
        let takesCardsShape = size != nil || isBackdrop && box.width != box.height
        box.x *= stretch.across
        box.y *= stretch.down
        box.width *= takesCardsShape ? stretch.across : scale
        box.height *= takesCardsShape ? stretch.down : scale
        if wasArranged { slot?.box = box }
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
