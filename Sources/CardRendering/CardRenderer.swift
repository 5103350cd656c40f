import CPangoCairo
import Cards
import Foundation
import KeepsakeStore

/// Turns a card into a picture or a PDF. It holds no lock on the store meanwhile.
package struct CardRenderer: Sendable {
    package enum Format: String, CaseIterable, Sendable {
        case png, jpg, pdf

        package var mediaType: String { [.png: "image/png", .jpg: "image/jpeg"][self] ?? "application/pdf" }
    }

    package static let scales = 1...4
    private static let png = (pathExtension: ".png", options: "[compression=2,filter=up,strip]")
    private static let jpeg = (pathExtension: ".jpg", options: "[Q=92,strip]")

    private let model: CardsModel

    package init(_ model: CardsModel) { self.model = model }

    /// - Parameter scale: A picture's size in cards of 1300 by 2000 pixels.
    package func render(
        _ design: CardDesign, as format: Format, scale: Int = 1, paper: Paper = .fiveBySeven
    ) throws -> Data {
        guard format != .pdf else { return try pdf(of: design, on: paper) }
        return try picture(
            of: design, scale: Double(scale), format: format == .png ? Self.png : Self.jpeg, from: \.original)
    }

    /// 260 by 400 pixels, or a multiple of that, drawn from the photos' previews.
    package func thumbnail(of design: CardDesign, as format: Format, scale: Int = 1) throws -> Data {
        try picture(
            of: design, scale: 0.2 * Double(scale), format: format == .png ? Self.png : Self.jpeg, from: \.preview)
    }

    /// A square PNG of one of the program's own drawings.
    package static func png(ofOwnSVG text: String, size: Int) throws -> Data {
        let vips = try Vips()
        let target = vips.path(".png")
        try vips.run(
            ["vips", "thumbnail", vips.file(holding: Data(text.utf8)), target, String(size)], readsOwnPixels: true)
        return Data(try vips.contents(of: target))
    }

    /// A PNG of what an image element shows in its box, without its frame.
    package func cutout(of element: CardElement) throws -> Data {
        var element = element
        let box = element.box.sane
        element.box = Box(width: box.width, height: box.height)
        element.frame = nil
        let sharpest = element.photoBox.map { Double(element.photo?.width ?? 1) / $0.width } ?? 2
        let scale = min(sharpest, 4000 / max(box.width, box.height))
        let design = CardDesign(id: element.id, background: .white, elements: [element])
        return try picture(
            of: design, scale: scale, format: Self.png, from: \.original, cutout: (box.width, box.height))
    }

    private func picture(
        of design: CardDesign, scale: Double, format: (String, String), from blob: @escaping @Sendable (Photo) -> Blob,
        cutout: (width: Double, height: Double)? = nil
    ) throws -> Data {
        let vips = try Vips()
        let painter = try Painter(design, scale: scale, vips: vips) { [model] in try model.data(of: blob($0)) }
        let (width, height) = cutout ?? (design.card.width, design.card.height)
        let bitmap = try Bitmap(
            width: max(Int((width * scale).rounded()), 1), height: max(Int((height * scale).rounded()), 1),
            hasAlpha: cutout != nil)
        let cairo: OpaquePointer = cairo_create(bitmap.surface)
        defer { cairo_destroy(cairo) }
        cairo_scale(cairo, Double(bitmap.width) / width, Double(bitmap.height) / height)
        cairo_translate(cairo, width / 2, height / 2)
        if cutout == nil { painter.paintBackground(on: cairo, width: width, height: height) }
        try painter.paintElements(on: cairo)
        return try bitmap.encoded(as: format, by: vips)
    }

    private func pdf(of design: CardDesign, on paper: Paper) throws -> Data {
        let vips = try Vips()
        let card = design.card
        let sheet = paper.sheet(for: card)
        let panel = paper.panel(for: card)
        let scale = paper.scale(of: card)
        let path = vips.path()
        let painter = try Painter(design, scale: scale * 300 / 72, vips: vips) { [model] in
            try model.data(of: $0.original)
        }
        let surface = cairo_pdf_surface_create(path, sheet.width, sheet.height)
        let cairo: OpaquePointer = cairo_create(surface)
        defer {
            cairo_destroy(cairo)
            cairo_surface_destroy(surface)
        }
        cairo_translate(cairo, sheet.width - panel.width / 2, sheet.height - panel.height / 2)
        painter.paintBackground(on: cairo, width: panel.width, height: panel.height)
        cairo_scale(cairo, scale, scale)
        cairo_rectangle(cairo, -card.width / 2, -card.height / 2, card.width, card.height)
        cairo_clip(cairo)
        try painter.paintElements(on: cairo)
        cairo_surface_finish(surface)
        guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else { throw StoreError.system("write", path) }
        return Data(try vips.contents(of: path))
    }
}
