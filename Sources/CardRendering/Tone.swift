import Cards
import Foundation
import Household

/// What a photo's adjustments do to each pixel, in the terms of SVG's filters so that a browser does the same.
package struct Tone {
    /// The share of red, green and blue in grey, as `feColorMatrix` has them.
    static let greyShares = [0.213, 0.715, 0.072]

    /// This comes first, so that warmth makes sepia of it.
    package let isGrey: Bool
    /// Each of red, green and blue is raised to this power, which leaves black and white as they are.
    package let exponent: Double
    /// Then each is multiplied by one of these.
    package let amplitudes: [Double]

    /// Nil if the photo is as it was taken.
    init?(of element: CardElement) {
        guard element.isBlackAndWhite || element.brightness != 0 || element.warmth != 0 else { return nil }
        let warmth = Double(element.warmth.clamped(to: CardElement.levels)) / 100
        isGrey = element.isBlackAndWhite
        exponent = pow(2, -Double(element.brightness.clamped(to: CardElement.levels)) / 100)
        amplitudes = [1 + 0.16 * warmth, 1 + 0.03 * warmth, 1 - 0.2 * warmth]
    }

    /// For red, green and blue, the new value of each old one.
    var tables: [[UInt8]] {
        amplitudes.map { amplitude in
            (0...255).map { UInt8(min(amplitude * pow(Double($0) / 255, exponent) * 255, 255).rounded()) }
        }
    }
}
