import Cards

/// One thing to draw of an element, about its box's centre. The editor makes SVG of it, an export Cairo calls.
package enum Mark {
    /// A sticker's layers, which are made for a square of 100, at a size.
    case layers([Sticker.Layer], width: Double, height: Double)
    case fill(Outline, CardColor)
    /// A line of this width along the inside of a shape's edge.
    case border(Outline, CardColor, width: Double)
    case photo(Photo, at: Box, clip: Outline, Tone?)
    case text(TextLayout, Typeface, CardColor)
    /// The shapes of a text's letters, grown by `spread` and moved by `shift` to the right and down.
    case silhouette(TextLayout, Typeface, CardColor, spread: Double, shift: Double)

    private static let black = CardColor(0)

    package static func all(of element: CardElement) -> [Mark] {
        let box = element.box.sane
        if element.kind == .text { return ofText(element) }
        if let sticker = Sticker.named(element.sticker) {
            return [.layers(sticker.layers(in: element.color), width: box.width, height: box.height)]
        }
        let outline = (element.frame ?? .rectangle).outline(width: box.width, height: box.height)
        let side = min(box.width, box.height)
        var marks = element.hasShadow ? shadow(of: outline, in: box) : []
        if let photo = element.photo, let place = element.photoBox {
            marks.append(.photo(photo, at: place, clip: outline, Tone(of: element)))
        } else {
            marks.append(.fill(outline, CardColor(0xE9EBF1)))
            marks.append(.layers(Sticker.placeholder.layers, width: side * 0.3, height: side * 0.3))
        }
        if element.hasOutline { marks.append(.border(outline, .white, width: min(side / 25 + 4, 30))) }
        return marks
    }

    private static func ofText(_ element: CardElement) -> [Mark] {
        let layout = TextLayout(of: element)
        let size = layout.fontSize
        let contrast = element.color.contrasting
        let spread = element.hasOutline ? size * 0.06 : 0
        var marks: [Mark] = []
        if element.hasBacking {
            let panel = layout.extent.inset(by: -min(size * 0.3, 28))
            let shape = Outline.rectangle(Outline.Point(panel.width, panel.height), radius: min(size * 0.35, 40))
            marks.append(.fill(shape.mapped { $0 + Outline.Point(panel.left, panel.top) }, contrast.withAlpha(0.85)))
        }
        if element.hasShadow {
            marks.append(.silhouette(layout, element.face, black.withAlpha(0.4), spread: spread, shift: size * 0.045))
        }
        if element.hasOutline { marks.append(.silhouette(layout, element.face, contrast, spread: spread, shift: 0)) }
        return marks + [.text(layout, element.face, element.color)]
    }

    /// A PDF has no blur, so faint copies that grow step by step stand for one.
    private static func shadow(of outline: Outline, in box: Box) -> [Mark] {
        stride(from: -4.0, through: 24, by: 4).map { growth in
            let scale = Outline.Point(1 + growth / box.width, 1 + growth / box.height)
            return .fill(outline.mapped { $0 * scale + Outline.Point(2, 8) }, black.withAlpha(0.035))
        }
    }
}
