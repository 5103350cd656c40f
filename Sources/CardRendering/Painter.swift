import CPangoCairo
import Cards
import Foundation
import Household
import Synchronization

/// Draws a card with Cairo, about the origin.
struct Painter {
    /// No photo is decoded larger, however far it is zoomed.
    private static let pixelLimit = 30e6

    private let design: CardDesign
    private let vips: Vips
    /// Decoded photos wait on disk, so that only one is in memory at a time.
    private let decoded: [CardElement.ID: String]

    /// Decodes the photos on every core.
    ///
    /// - Parameter scale: The pixels of the output for one unit of the card.
    init(_ design: CardDesign, scale: Double, vips: Vips, bytes: @escaping @Sendable (Photo) throws -> Data) throws {
        let results = Mutex<[CardElement.ID: Result<String, any Error>]>([:])
        DispatchQueue.concurrentPerform(iterations: design.elements.count) { offset in
            let element = design.elements[offset]
            guard element.kind == .image, let photo = element.photo, let place = element.photoBox else { return }
            let factor = min(scale, (Self.pixelLimit / place.width / place.height).squareRoot())
            let pixels = { (length: Double) in Int((length * factor).rounded(.up).clamped(to: 1...32000)) }
            let path = Result {
                try vips.thumbnail(
                    of: vips.file(holding: bytes(photo)), width: pixels(place.width), height: pixels(place.height),
                    as: ".v")
            }
            results.withLock { $0[element.id] = path }
        }
        self.design = design
        self.vips = vips
        decoded = try results.withLock { $0 }.mapValues { try $0.get() }
    }

    func paintBackground(on cairo: OpaquePointer, width: Double, height: Double) {
        for color in [CardColor.white, design.card.background] {
            use(color, on: cairo)
            cairo_rectangle(cairo, -width / 2, -height / 2, width, height)
            cairo_fill(cairo)
        }
    }

    func paintElements(on cairo: OpaquePointer) throws {
        for element in design.elements {
            let box = element.box.sane
            cairo_save(cairo)
            cairo_translate(cairo, box.x, box.y)
            cairo_rotate(cairo, box.rotation * .pi / 180)
            for mark in Mark.all(of: element) {
                cairo_save(cairo)
                try paint(mark, photoPath: decoded[element.id], on: cairo)
                cairo_restore(cairo)
            }
            cairo_restore(cairo)
        }
        guard cairo_status(cairo) == CAIRO_STATUS_SUCCESS else {
            throw Refusal(
                .invalid,
                "The card could not be drawn: \(String(cString: cairo_status_to_string(cairo_status(cairo)))).")
        }
    }

    private func paint(_ mark: Mark, photoPath: String?, on cairo: OpaquePointer) throws {
        switch mark {
        case .fill(let outline, let color):
            use(color, on: cairo)
            trace(outline, on: cairo)
            cairo_fill(cairo)
        case .layers(let layers, let width, let height):
            cairo_scale(cairo, width / 100, height / 100)
            cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
            cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
            for layer in layers {
                use(layer.color, on: cairo)
                trace(layer.outline, on: cairo)
                cairo_set_line_width(cairo, layer.stroke ?? 0)
                if layer.stroke == nil { cairo_fill(cairo) } else { cairo_stroke(cairo) }
            }
        case .photo(_, let place, let clip):
            guard let photoPath else { return }
            let bitmap = try Bitmap(vipsFile: vips.contents(of: photoPath))
            trace(clip, on: cairo)
            cairo_clip(cairo)
            cairo_translate(cairo, place.x - place.width / 2, place.y - place.height / 2)
            cairo_scale(cairo, place.width / Double(bitmap.width), place.height / Double(bitmap.height))
            cairo_set_source_surface(cairo, bitmap.surface, 0, 0)
            cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
            cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR)
            cairo_rectangle(cairo, 0, 0, Double(bitmap.width), Double(bitmap.height))
            cairo_fill(cairo)
        case .text(let layout, let face, let color):
            use(color, on: cairo)
            for line in layout.lines { Typesetter.shared.draw(line, size: layout.fontSize, in: face, on: cairo) }
        }
    }

    private func use(_ color: CardColor, on cairo: OpaquePointer) {
        cairo_set_source_rgba(cairo, color.parts[0], color.parts[1], color.parts[2], color.parts[3])
    }

    private func trace(_ outline: Outline, on cairo: OpaquePointer) {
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
