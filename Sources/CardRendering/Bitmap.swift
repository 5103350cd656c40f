import CPangoCairo
import Cards
import Foundation
import Household

/// Pixels that Cairo can draw from and into.
final class Bitmap {
    let surface: OpaquePointer
    let width: Int
    let height: Int

    init(width: Int, height: Int, hasAlpha: Bool) throws {
        self.width = width
        self.height = height
        surface = cairo_image_surface_create(
            hasAlpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, Int32(clamping: width), Int32(clamping: height))
        guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else {
            throw Refusal(.tooLarge, "There is not enough memory for a picture of that size.")
        }
    }

    /// Reads vips's own format: a header of 64 bytes, then the rows, with 8 or 16 bits for each band.
    convenience init(vipsFile data: Data) throws {
        guard data.count >= 64 else { throw Vips.damaged }
        let field = { (offset: Int) in
            Int(data.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: Int32.self) })
        }
        let width = field(4)
        let height = field(8)
        let bands = field(12)
        let depth = field(20) == 2 ? 2 : 1
        guard (1...4).contains(bands), (1...32767).contains(width), (1...32767).contains(height),
            data.count >= 64 + width * height * bands * depth
        else { throw Vips.damaged }
        let hasAlpha = bands.isMultiple(of: 2)
        try self.init(width: width, height: height, hasAlpha: hasAlpha)
        let pixels = pixels
        let colorStep = bands > 2 ? depth : 0
        data.withUnsafeBytes { bytes in
            for pixel in pixels.indices {
                let start = 64 + pixel * bands * depth + depth - 1
                let alpha = hasAlpha ? UInt32(bytes[start + (bands - 1) * depth]) : 255
                let red = UInt32(bytes[start])
                let green = UInt32(bytes[start + colorStep])
                let blue = UInt32(bytes[start + 2 * colorStep])
                pixels[pixel] =
                    alpha << 24 | (red * alpha / 255) << 16 | (green * alpha / 255) << 8 | blue * alpha / 255
            }
        }
        cairo_surface_mark_dirty(surface)
    }

    deinit { cairo_surface_destroy(surface) }

    /// The mean of its pixels, as they show on white.
    var meanColor: CardColor {
        let isOpaque = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24
        let parts = [16, 8, 0].map { (shift: UInt32) in
            let values = pixels.map { Double($0 >> shift & 255) + (isOpaque ? 0 : Double(255 - $0 >> 24)) }
            return values.reduce(0, +) / Double(values.count) / 255
        }
        return CardColor(parts: parts)
    }

    func apply(_ tone: Tone) {
        let tables = tone.tables
        let shares = SIMD3<Float>(Tone.greyShares.map(Float.init))
        let pixels = pixels
        for (offset, pixel) in pixels.enumerated() where pixel >> 24 > 0 {
            let alpha = pixel >> 24
            // Cairo keeps the colours multiplied by their alpha.
            var color = SIMD3(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255)
            if alpha < 255 { color = color &* 255 / alpha }
            if tone.isGrey { color = SIMD3(repeating: min(UInt32((SIMD3<Float>(color) * shares).sum() + 0.5), 255)) }
            let part = { (band: Int) in UInt32(tables[band][Int(color[band])]) * alpha / 255 }
            pixels[offset] = alpha << 24 | part(0) << 16 | part(1) << 8 | part(2)
        }
        cairo_surface_mark_dirty(surface)
    }

    /// As a PNG or a JPEG, without metadata.
    ///
    /// - Parameter format: A file extension, with vips's options after it.
    func encoded(as format: (pathExtension: String, options: String), by vips: Vips) throws -> Data {
        cairo_surface_flush(surface)
        let pixels = pixels
        let bands = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32 ? 4 : 3
        var raw = Data(count: pixels.count * bands)
        raw.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
            for (offset, pixel) in pixels.enumerated() {
                let alpha = bands == 4 ? pixel >> 24 : 255
                for band in 0..<3 {
                    let part = pixel >> UInt32(16 - band * 8) & 255
                    bytes[offset * bands + band] = UInt8(
                        truncatingIfNeeded: alpha == 255 ? part : part * 255 / max(alpha, 1))
                }
                if bands == 4 { bytes[offset * 4 + 3] = UInt8(alpha) }
            }
        }
        let target = vips.path(format.pathExtension)
        try vips.run(
            [
                "vips", "rawload", vips.file(holding: raw), target + format.options, "\(width)", "\(height)",
                "\(bands)",
                "--interpretation", "srgb",
            ], readsOwnPixels: true)
        return Data(try vips.contents(of: target))
    }

    /// Rows of four bytes a pixel have no padding.
    private var pixels: UnsafeMutableBufferPointer<UInt32> {
        UnsafeMutableRawBufferPointer(start: cairo_image_surface_get_data(surface), count: width * height * 4)
            .assumingMemoryBound(to: UInt32.self)
    }
}
