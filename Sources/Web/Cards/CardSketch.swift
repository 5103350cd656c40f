import Cards

/// A side in a few plain shapes, which need no font and no picture and so show at once.
enum CardSketch {
    static func svg(of elements: [CardElement], on side: CardSide, of card: Card) -> HTML {
        """
        <svg \(CardDrawing.viewBox(card.area)) aria-hidden="true"><rect \(CardDrawing.rect(card.area)) \
        fill="\(card.background(of: side).rawValue)"/>\(elements.filter { $0.sticker == nil }.map(shape))</svg>
        """
    }

    private static func shape(of element: CardElement) -> HTML {
        let box = element.box.sane
        let isText = element.kind == .text
        let size =
            isText ? Box(width: box.width * 0.85, height: box.height * 0.5) : Box(width: box.width, height: box.height)
        let color = isText ? element.color.withAlpha(0.5) : element.photo?.survey?.color ?? CardColor(0xC3C8D4)
        let radius = element.frame == nil && !isText ? 0 : 80
        return """
            <rect \(CardDrawing.rect(size.bounds)) rx="\(element.frame?.wantsSquare == true ? 999 : radius)" \
            fill="\(color.rawValue)" transform="\(CardDrawing.placing(box))"/>
            """
    }
}
