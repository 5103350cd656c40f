import CPangoCairo
import Cards
import Foundation

/// Pango, behind a lock: its fonts are slow to load and not safe to share between threads.
package final class Typesetter: @unchecked Sendable {
    package static let shared = Typesetter()

    /// Lines are set at this size and then scaled, so that their widths grow in proportion.
    private static let size = 200.0

    private let lock = NSLock()
    private let context: OpaquePointer

    private init() {
        context = pango_font_map_create_context(pango_cairo_font_map_new())
        let options = cairo_font_options_create()
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        pango_cairo_context_set_font_options(context, options)
        cairo_font_options_destroy(options)
        pango_context_set_round_glyph_positions(context, 0)
    }

    /// The very file that Pango draws a font with.
    package func fontFile(describedAs name: String) -> Data {
        withDescription(name) { description in
            guard let font = pango_context_load_font(context, description) else { return Data() }
            defer { g_object_unref(font) }
            let blob = hb_face_reference_blob(hb_font_get_face(pango_font_get_hb_font(font)))
            defer { hb_blob_destroy(blob) }
            var count: UInt32 = 0
            return hb_blob_get_data(blob, &count).map { Data(bytes: $0, count: Int(count)) } ?? Data()
        }
    }

    func runs(of text: String, in face: Typeface) -> [TextLayout.Run] {
        withLayout(of: text, in: face) { layout in
            Self.glyphRuns(of: layout).map { run in
                let item = run.item.pointee
                let bytes = UnsafeRawBufferPointer(
                    start: pango_layout_get_text(layout) + Int(item.offset), count: Int(item.length))
                let font = item.analysis.font.map(Self.describe)
                return TextLayout.Run(
                    text: String(decoding: bytes, as: UTF8.self), font: font?.name ?? face.fontDescription,
                    isRightToLeft: item.analysis.level % 2 == 1,
                    isSlanted: font?.isSlanted ?? false,
                    width: Double(pango_glyph_string_get_width(run.glyphs)) / Double(PANGO_SCALE) / Self.size)
            }
        }
    }

    /// Whether some font here has each of its letters.
    func canDraw(_ text: String, in face: Typeface) -> Bool {
        withLayout(of: text, in: face) { pango_layout_get_unknown_glyphs_count($0) == 0 }
    }

    /// A paragraph broken by the rules of its script.
    ///
    /// - Parameter width: In font sizes.
    func lines(of text: String, in face: Typeface, width: Double) -> [String] {
        withLayout(of: text, in: face) { layout in
            pango_layout_set_width(layout, Int32(width * Self.size * Double(PANGO_SCALE)))
            pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
            return (0..<pango_layout_get_line_count(layout)).map { number in
                let line = pango_layout_get_line_readonly(layout, number).pointee
                let bytes = UnsafeRawBufferPointer(
                    start: pango_layout_get_text(layout) + Int(line.start_index), count: Int(line.length))
                return String(decoding: bytes.dropLast(bytes.reversed().prefix { $0 == 0x20 }.count), as: UTF8.self)
            }
        }
    }

    /// Those of the first line, from left to right.
    private static func glyphRuns(of layout: OpaquePointer?) -> [PangoGlyphItem] {
        guard let first = pango_layout_get_line_readonly(layout, 0)?.pointee.runs else { return [] }
        return sequence(first: first) { $0.pointee.next }.map { link in
            link.pointee.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee
        }
    }

    private static func describe(_ font: UnsafeMutablePointer<PangoFont>) -> (name: String, isSlanted: Bool) {
        let description = pango_font_describe(font)
        defer { pango_font_description_free(description) }
        pango_font_description_unset_fields(description, PANGO_FONT_MASK_SIZE)
        let name: UnsafeMutablePointer<CChar> = pango_font_description_to_string(description)
        defer { g_free(name) }
        let isUpright = hb_style_get_value(pango_font_get_hb_font(font), HB_STYLE_TAG_ITALIC) == 0
        return (String(cString: name), isUpright && pango_font_description_get_style(description) != PANGO_STYLE_NORMAL)
    }

    func draw(_ line: TextLayout.Line, size: Double, in face: Typeface, on cairo: OpaquePointer) {
        atStart(of: line, size: size, in: face, on: cairo) { layout in
            cairo_move_to(cairo, 0, 0)
            pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0))
        }
    }

    /// Adds the shapes of a line's letters to the path.
    func trace(_ line: TextLayout.Line, size: Double, in face: Typeface, on cairo: OpaquePointer) {
        atStart(of: line, size: size, in: face, on: cairo) { layout in
            var left = 0.0
            for (run, glyphs) in zip(line.runs, Self.glyphRuns(of: layout)) {
                defer { left += run.width * Self.size }
                guard !run.isEmoji, let font = glyphs.item.pointee.analysis.font else { continue }
                cairo_move_to(cairo, left, 0)
                pango_cairo_glyph_string_path(cairo, font, glyphs.glyphs)
            }
        }
    }

    private func atStart(
        of line: TextLayout.Line, size: Double, in face: Typeface, on cairo: OpaquePointer,
        _ body: (OpaquePointer?) -> Void
    ) {
        withLayout(of: line.text, in: face) { layout in
            cairo_save(cairo)
            cairo_translate(cairo, line.x - line.width / 2, line.baseline)
            cairo_scale(cairo, size / Self.size, size / Self.size)
            body(layout)
            cairo_restore(cairo)
        }
    }

    private func withLayout<Value>(of text: String, in face: Typeface, _ body: (OpaquePointer?) -> Value) -> Value {
        withDescription(face.fontDescription) { description in
            let layout = pango_layout_new(context)
            defer { g_object_unref(UnsafeMutableRawPointer(layout)) }
            pango_layout_set_font_description(layout, description)
            pango_layout_set_text(layout, String(text.unicodeScalars.prefix(String.cardTextLimit)), -1)
            return body(layout)
        }
    }

    private func withDescription<Value>(_ name: String, _ body: (OpaquePointer?) -> Value) -> Value {
        lock.withLock {
            let description = pango_font_description_from_string(name)
            defer { pango_font_description_free(description) }
            pango_font_description_set_absolute_size(description, Self.size * Double(PANGO_SCALE))
            return body(description)
        }
    }
}
