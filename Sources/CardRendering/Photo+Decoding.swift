import Cards
import Foundation
import Household
import KeepsakeStore

extension Photo {
    package static let sizeLimit = 100 << 20
    private static let megapixelLimit = 120
    private static let previewSize = 1600

    /// Checks a JPEG, PNG, WebP or HEIC file, known by its content, and makes its preview.
    package init(decoding data: Data) throws {
        guard data.count <= Self.sizeLimit else { throw Self.tooLarge }
        guard let loaders = Self.loaders(for: data) else {
            throw Refusal(.invalid, "That is no JPEG, PNG, WebP or HEIC picture. Save it as one of those.")
        }
        let vips = try Vips()
        let source = try vips.file(holding: data)
        let header = try vips.header(of: source)
        guard loaders.contains(header.loader) else { throw Vips.damaged }
        guard Double(header.width) * Double(header.height) <= Double(Self.megapixelLimit) * 1e6 else {
            throw Refusal(.tooLarge, "The picture has over \(Self.megapixelLimit) megapixels. Save a smaller copy.")
        }
        let preview = try vips.thumbnail(
            of: source, width: Self.previewSize, height: Self.previewSize, as: header.hasAlpha ? ".webp" : ".jpg",
            options: "[Q=86,strip]")
        let upright = try vips.header(of: preview)
        let long = max(header.width, header.height)
        let short = min(header.width, header.height)
        let isWide = upright.width >= upright.height
        self.init(
            original: Blob(data), preview: Blob(try vips.contents(of: preview)), width: isWide ? long : short,
            height: isWide ? short : long)
        survey = try Self.survey(preview, with: vips)
    }

    private static func survey(_ preview: String, with vips: Vips) throws -> Survey {
        let small = try vips.thumbnail(of: preview, width: 256, height: 256, as: ".v")
        let bitmap = try Bitmap(vipsFile: vips.contents(of: small))
        var survey = Survey()
        survey.color = bitmap.meanColor
        if let focus = vips.focus(of: small, reach: max(min(bitmap.width, bitmap.height) / 2, 1)) {
            survey.focusX = (focus.x / Double(bitmap.width)).clamped(to: 0...1)
            survey.focusY = (focus.y / Double(bitmap.height)).clamped(to: 0...1)
        }
        return survey
    }

    package static let tooLarge = Refusal(.tooLarge, "The picture is over \(sizeLimit >> 20) MB. Save a smaller copy.")

    /// The loaders of vips that may read such a file.
    private static func loaders(for data: Data) -> [String]? {
        // From vips 8.18 on, a JPEG with an Ultra HDR gain map has a loader of its own.
        if data.starts(with: [0xFF, 0xD8, 0xFF]) { return ["jpegload", "uhdrload"] }
        if data.starts(with: [0x89, 0x50, 0x4E, 0x47]) { return ["pngload"] }
        if data.starts(with: "RIFF".utf8), data.dropFirst(8).starts(with: "WEBP".utf8) { return ["webpload"] }
        return HEIC.recognizes(data) ? ["heifload"] : nil
    }
}
