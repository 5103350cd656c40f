import CPangoCairo
import Cards
import Foundation
import Household

/// Draws with Cairo, in the units and about the origin that its context has.
struct Painter {
    let cairo: OpaquePointer
    let photos: DecodedPhotos

    /// Paper is white under a background that is not opaque.
    func paint(background: CardColor, in area: Area) {
        for color in [CardColor.white, background] {
            use(color)
            trace(area)
            cairo_fill(cairo)
        }
    }

    func paint(_ elements: [CardElement], within area: Area) throws {
        try keepingState {
            trace(area)
            cairo_clip(cairo)
            for element in elements { try keepingState { try paint(element) } }
        }
        guard cairo_status(cairo) == CAIRO_STATUS_SUCCESS else {
            throw Refusal(
                .invalid,
                "The card could not be drawn: \(String(cString: cairo_status_to_string(cairo_status(cairo)))).")
        }
    }

    func paint(_ lines: [PrintSheet.Line], width: Double) {
        use(CardColor(0))
        cairo_set_line_width(cairo, width)
        for line in lines {
            cairo_move_to(cairo, line.start.x, line.start.y)
            cairo_line_to(cairo, line.end.x, line.end.y)
        }
        cairo_stroke(cairo)
    }

    func keepingState(_ body: () throws -> Void) rethrows {
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        try body()
    }

    /// Moves the origin to a box's centre, and turns with it.
    func enter(_ box: Box) {
        cairo_translate(cairo, box.x, box.y)
        cairo_rotate(cairo, box.rotation * .pi / 180)
    }

    private func paint(_ element: CardElement) throws {
        enter(element.box.sane)
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
        for mark in Mark.all(of: element) { try keepingState { try paint(mark, of: element.id) } }
    }

    private func paint(_ mark: Mark, of element: CardElement.ID) throws {
        switch mark {
        case .fill(let outline, let color):
            use(color)
            trace(outline)
            cairo_fill(cairo)
        case .border(let outline, let color, let width):
            use(color)
            trace(outline)
            cairo_clip_preserve(cairo)
            cairo_set_line_width(cairo, width * 2)
            cairo_stroke(cairo)
        case .layers(let layers, let width, let height):
            cairo_scale(cairo, width / 100, height / 100)
            layers.forEach(paint)
        case .photo(_, let place, let clip, let tone):
            guard let bitmap = try photos.bitmap(of: element, in: tone) else { return }
            trace(clip)
            cairo_clip(cairo)
            paint(bitmap, at: place)
        case .text(let layout, let face, let color):
            use(color)
            for line in layout.lines { Typesetter.shared.draw(line, size: layout.fontSize, in: face, on: cairo) }
        case .silhouette(let layout, let face, let color, let spread, let shift):
            cairo_translate(cairo, shift, shift)
            for line in layout.lines { Typesetter.shared.trace(line, size: layout.fontSize, in: face, on: cairo) }
            fillPath(with: color, spread: spread)
        }
    }

    private func paint(_ layer: Sticker.Layer) {
        use(layer.color)
        trace(layer.outline)
        cairo_set_line_width(cairo, layer.stroke ?? 0)
        if layer.stroke == nil { cairo_fill(cairo) } else { cairo_stroke(cairo) }
    }

    private func paint(_ bitmap: Bitmap, at place: Box) {
        cairo_translate(cairo, place.x - place.width / 2, place.y - place.height / 2)
        cairo_scale(cairo, place.width / Double(bitmap.width), place.height / Double(bitmap.height))
        cairo_set_source_surface(cairo, bitmap.surface, 0, 0)
        // Padding keeps the edges crisp among pixels. A PDF needs none, and would store a padded copy for each page.
        let isPDF = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF
        cairo_pattern_set_extend(cairo_get_source(cairo), isPDF ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_PAD)
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR)
        cairo_rectangle(cairo, 0, 0, Double(bitmap.width), Double(bitmap.height))
        cairo_fill(cairo)
    }

    /// As a group, so that a colour with alpha is no darker where the line lies over the fill.
    private func fillPath(with color: CardColor, spread: Double) {
        cairo_push_group(cairo)
        use(color.withAlpha(1))
        cairo_fill_preserve(cairo)
        cairo_set_line_width(cairo, spread * 2)
        if spread > 0 { cairo_stroke(cairo) } else { cairo_new_path(cairo) }
        cairo_pop_group_to_source(cairo)
        cairo_paint_with_alpha(cairo, color.parts[3])
    }

    private func use(_ color: CardColor) {
        cairo_set_source_rgba(cairo, color.parts[0], color.parts[1], color.parts[2], color.parts[3])
    }

    private func trace(_ area: Area) { cairo_rectangle(cairo, area.left, area.top, area.width, area.height) }

    private func trace(_ outline: Outline) {
        for segment in outline.segments {
            switch segment {
            case .move(let point): cairo_move_to(cairo, point.x, point.y)
            case .line(let point): cairo_line_to(cairo, point.x, point.y)
            case .curve(let first, let second, let end):
                cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
            case .close: cairo_close_path(cairo)
            }
        }
    }
}
