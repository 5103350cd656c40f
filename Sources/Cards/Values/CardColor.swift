import Foundation
import Household
import KeepsakeStore

/// An sRGB colour, stored as `#rrggbb` or `#rrggbbaa`.
public struct CardColor: Hashable, Sendable, Codable, RawRepresentable {
    private let bytes: [UInt8]

    /// Reads `#rrggbb` or `#rrggbbaa`.
    public init?(rawValue: String) {
        guard let bytes = [UInt8](hexadecimal: rawValue.trimmingPrefix("#")), (3...4).contains(bytes.count) else {
            return nil
        }
        self.bytes = Array((bytes + [255]).prefix(4))
    }

    /// A colour of red, green, blue and alpha from 0 to 1. Parts outside that are clamped, and a missing alpha is 1.
    public init(parts: [Double]) {
        bytes = (0..<4).map {
            $0 < parts.count && parts[$0].isFinite ? UInt8((parts[$0].clamped(to: 0...1) * 255).rounded()) : 255
        }
    }

    /// The colour as `#rrggbb`, with an alpha if it has one.
    public var rawValue: String { "#" + Array(bytes.prefix(bytes[3] == 255 ? 3 : 4)).hexadecimal }

    /// Red, green, blue and alpha, from 0 to 1.
    public var parts: [Double] { bytes.map { Double($0) / 255 } }

    /// White.
    public static let white = CardColor(0xFFFFFF)
    /// The backgrounds of blank cards.
    public static let pastels = [0xFFE3E0, 0xFFEBC7, 0xFFF7C9, 0xDDF3DC, 0xD8F0F5, 0xDEE4FF, 0xEFE0FA].map(
        CardColor.init)

    package static let ink = CardColor(0x26283B)
    package static let strong = [0xE5484D, 0xF08C28, 0x1F7A54, 0x2F6FE0, 0x7D4FD1].map(CardColor.init)

    package init(_ hex: Int) { bytes = [16, 8, 0].map { UInt8(hex >> $0 & 255) } + [255] }

    package init(typed text: String) throws {
        guard let color = CardColor(rawValue: text) else {
            throw Refusal(.invalid, "\(text.quoted) is not a colour. Write it as #rrggbb.")
        }
        self = color
    }

    package func withAlpha(_ alpha: Double) -> CardColor { CardColor(parts: parts.prefix(3) + [alpha]) }

    /// Dark or white, whichever can be read on this.
    package var contrasting: CardColor { contrast(with: .ink) > contrast(with: .white) ? .ink : .white }

    /// As WCAG measures it: from 1 to 21, and small text needs 4.5.
    package func contrast(with other: CardColor) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    /// As it shows on white paper.
    private var luminance: Double {
        let parts = parts
        let shown = parts.prefix(3).map { 1 - (1 - $0) * parts[3] }
        let linear = shown.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }
}
