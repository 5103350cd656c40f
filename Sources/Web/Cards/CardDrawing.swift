import CardRendering
import Cards
import Foundation
import Household
import KeepsakeStore

/// A card's marks as SVG. An export draws the same marks with Cairo.
enum CardDrawing {
    static func element(_ element: CardElement) -> HTML {
        let box = element.box.sane
        let kind = element.drawnKind
        return """
            <g id="element-\(element.id)" data-element="\(element.id)" data-kind="\(kind)" data-box="\(box.jsonText)" \
            data-drawn="\(box.jsonText)" data-crop="\(element.crop.jsonText)" \
            transform="translate(\(box.x) \(box.y)) rotate(\(box.rotation))" tabindex="0" role="button" \
            aria-label="\(element.label)">\
            <rect class="hit" x="\(-box.width / 2)" y="\(-box.height / 2)" width="\(box.width)" \
            height="\(box.height)"/>\
            \(Mark.all(of: element).map { svg(of: $0, in: element.id) })</g>
            """
    }

    static func layers(_ layers: [Sticker.Layer]) -> [HTML] {
        layers.map { layer in
            guard let width = layer.stroke else {
                return #"<path d="\#(path(layer.outline))" fill="\#(layer.color.rawValue)"/>"#
            }
            return """
                <path class="line" d="\(path(layer.outline))" stroke="\(layer.color.rawValue)" stroke-width="\(width)"/>
                """
        }
    }

    static func path(_ outline: Outline) -> [HTML] {
        outline.segments.map { segment in
            switch segment {
            case .move(let point): "M\(point.x) \(point.y)"
            case .line(let point): "L\(point.x) \(point.y)"
            case .curve(let first, let second, let end):
                "C\(first.x) \(first.y) \(second.x) \(second.y) \(end.x) \(end.y)"
            case .close: "Z"
            }
        }
    }

    private static func svg(of mark: Mark, in id: UUID) -> HTML {
        switch mark {
        case .fill(let outline, let color):
            return #"<path d="\#(path(outline))" fill="\#(color.rawValue)"/>"#
        case .layers(let parts, let width, let height):
            return #"<g transform="scale(\#(String(width / 100)) \#(String(height / 100)))">\#(layers(parts))</g>"#
        case .photo(let photo, let place, let clip):
            return """
                <clipPath id="clip-\(id)"><path d="\(path(clip))"/></clipPath><g clip-path="url(#clip-\(id))">\
                <image href="/cards/previews/\(id)/\(photo.preview.digest)" x="\(place.x - place.width / 2)" \
                y="\(place.y - place.height / 2)" \
                width="\(place.width)" height="\(place.height)" preserveAspectRatio="none"/></g>
                """
        case .text(let layout, _, let color):
            return """
                <g font-size="\(layout.fontSize)" fill="\(color.rawValue)">\
                \(layout.lines.flatMap { runs(of: $0, size: layout.fontSize) })</g>
                """
        }
    }

    /// Each run has its length stated, so that it stands in its place even before its font has loaded.
    private static func runs(of line: TextLayout.Line, size: Double) -> [HTML] {
        var left = line.x - line.width / 2
        return line.runs.map { run in
            defer { left += run.width * size }
            return """
                <text x="\(left + run.width * size / 2)" y="\(line.baseline)" textLength="\(run.width * size)" \
                lengthAdjust="spacingAndGlyphs" \
                data-font="\(run.font)" font-family="'\(run.font) card', sans-serif" \
                direction="\(run.isRightToLeft ? "rtl" : "ltr")"\
                \(if: run.isSlanted, #" font-style="italic""#)>\(run.text)</text>
                """
        }
    }
}

extension CardElement {
    /// Which of the editor's tools are for it.
    fileprivate var drawnKind: String {
        if kind == .text { return "text" }
        if sticker != nil { return "sticker" }
        return isPlaceholder ? "placeholder" : "photo"
    }

    fileprivate var label: Message {
        if kind == .text { return Message(verbatim: text) }
        if sticker != nil { return Sticker.named(sticker)?.label ?? "Sticker" }
        return isPlaceholder ? "Place for a photo" : "Photo on the card"
    }
}
