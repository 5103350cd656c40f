import CardRendering
import Cards
import Foundation
import Household
import KeepsakeStore

/// A card's marks as SVG. An export draws the same marks with Cairo.
enum CardDrawing {
    /// An element's marks, about its box's centre.
    static func marks(of element: CardElement) -> [HTML] { Mark.all(of: element).map { svg(of: $0, in: element.id) } }

    /// The value of a `transform` that leads to a box's centre.
    static func placing(_ box: Box) -> HTML { "translate(\(box.x) \(box.y)) rotate(\(box.rotation))" }

    /// The attributes of a `rect`.
    static func rect(_ area: Area) -> HTML {
        #"x="\#(area.left)" y="\#(area.top)" width="\#(area.width)" height="\#(area.height)""#
    }

    static func viewBox(_ area: Area) -> HTML {
        #"viewBox="\#(area.left) \#(area.top) \#(area.width) \#(area.height)""#
    }

    static func preview(of photo: Photo, in element: UUID) -> String {
        "/cards/previews/\(element)/\(photo.preview.digest)"
    }

    static func icon(of layers: [Sticker.Layer]) -> HTML {
        #"<svg viewBox="-54 -54 108 108" aria-hidden="true">\#(self.layers(layers))</svg>"#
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

    private static func layers(_ layers: [Sticker.Layer]) -> [HTML] {
        layers.map { layer in
            guard let width = layer.stroke else {
                return #"<path d="\#(path(layer.outline))" fill="\#(layer.color.rawValue)"/>"#
            }
            return """
                <path class="line" d="\(path(layer.outline))" stroke="\(layer.color.rawValue)" stroke-width="\(width)"/>
                """
        }
    }

    private static func svg(of mark: Mark, in id: UUID) -> HTML {
        switch mark {
        case .fill(let outline, let color):
            return #"<path d="\#(path(outline))" fill="\#(color.rawValue)"/>"#
        case .border(let outline, let color, let width):
            return """
                <clipPath id="border-\(id)"><path d="\(path(outline))"/></clipPath><path class="line" \
                d="\(path(outline))" stroke="\(color.rawValue)" stroke-width="\(width * 2)" clip-path="url(#border-\(id))"/>
                """
        case .layers(let parts, let width, let height):
            return #"<g transform="scale(\#(String(width / 100)) \#(String(height / 100)))">\#(layers(parts))</g>"#
        case .photo(let photo, let place, let clip, let tone):
            return """
                \(tone.map { filter($0, in: id) })\
                <clipPath id="clip-\(id)"><path d="\(path(clip))"/></clipPath><g clip-path="url(#clip-\(id))">\
                <image href="\(preview(of: photo, in: id))" \(rect(place.bounds)) preserveAspectRatio="none"\
                \(if: tone != nil, #" filter="url(#tone-\#(id))""#)/></g>
                """
        case .text(let layout, _, let color):
            return
                #"<g class="letters" font-size="\#(layout.fontSize)" fill="\#(color.rawValue)">\#(runs(of: layout))</g>"#
        case .silhouette(let layout, _, let color, let spread, let shift):
            let solid = color.withAlpha(1).rawValue
            return """
                <g class="letters" font-size="\(layout.fontSize)" fill="\(solid)" stroke="\(solid)" \
                stroke-width="\(spread * 2)" opacity="\(color.parts[3])" transform="translate(\(shift) \(shift))">\
                \(runs(of: layout, withEmoji: false))</g>
                """
        }
    }

    private static func filter(_ tone: Tone, in id: UUID) -> HTML {
        let curves = tone.amplitudes.map { #"type="gamma" amplitude="\#($0)" exponent="\#(tone.exponent)""# as HTML }
        return """
            <filter id="tone-\(id)" color-interpolation-filters="sRGB">\
            \(if: tone.isGrey, #"<feColorMatrix type="saturate" values="0"/>"#)<feComponentTransfer>\
            <feFuncR \(curves[0])/><feFuncG \(curves[1])/><feFuncB \(curves[2])/></feComponentTransfer></filter>
            """
    }

    /// Each run has its length stated, so that it stands in its place even before its font has loaded.
    private static func runs(of layout: TextLayout, withEmoji: Bool = true) -> [HTML] {
        layout.lines.flatMap { line in
            var left = line.x - line.width / 2
            return line.runs.compactMap { run -> HTML? in
                let width = run.width * layout.fontSize
                defer { left += width }
                guard withEmoji || !run.isEmoji else { return nil }
                return """
                    <text x="\(left + width / 2)" y="\(line.baseline)" textLength="\(width)" \
                    lengthAdjust="spacingAndGlyphs" data-font="\(run.font)" \
                    font-family="'\(run.font) card', sans-serif" direction="\(run.isRightToLeft ? "rtl" : "ltr")"\
                    \(if: run.isSlanted, #" font-style="italic""#)>\(run.text)</text>
                    """
            }
        }
    }
}
