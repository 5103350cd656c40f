import Cards

/// One thing to draw of an element, about its box's centre. The editor makes SVG of it, an export Cairo calls.
package enum Mark {
    /// A sticker's layers, which are made for a square of 100, at a size.
    case layers([Sticker.Layer], width: Double, height: Double)
    case fill(Outline, CardColor)
    case photo(Photo, at: Box, clip: Outline)
    case text(TextLayout, Typeface, CardColor)

    package static func all(of element: CardElement) -> [Mark] {
        let box = element.box.sane
        if element.kind == .text { return [.text(TextLayout(of: element), element.face, element.color)] }
        if let sticker = Sticker.named(element.sticker) {
            return [.layers(sticker.layers, width: box.width, height: box.height)]
        }
        let outline = (element.frame ?? .rectangle).outline(width: box.width, height: box.height)
        if let photo = element.photo, let place = element.photoBox { return [.photo(photo, at: place, clip: outline)] }
        let side = min(box.width, box.height) * 0.3
        return [.fill(outline, CardColor(0xE9EBF1)), .layers(Sticker.placeholder.layers, width: side, height: side)]
    }
}
