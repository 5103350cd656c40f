import Cards
import Household

/// What a PDF is printed on. A folded sheet has the card on its front half.
package enum Paper: String, CaseIterable, Sendable {
    case fiveBySeven = "5x7"
    case a6
    case foldedA4 = "a4-folded"
    case foldedLetter = "letter-folded"

    private static let sharpEnough = 150.0

    package var title: Message {
        switch self {
        case .fiveBySeven: "5 × 7 in"
        case .a6: "A6"
        case .foldedA4: "folded A4"
        case .foldedLetter: "folded Letter"
        }
    }

    /// A warning if a photo would print with under 150 dots an inch.
    package func warning(for design: CardDesign) -> Message? {
        let resolutions = design.elements.compactMap { element in
            element.photoBox.map { Double(element.photo?.width ?? 0) / ($0.width * scale(of: design.card) / 72) }
        }.filter { $0 < Self.sharpEnough }
        return resolutions.min().map {
            """
            \(resolutions.count.counting("photo")) may print blurred on \(title), at \(Int($0)) dpi. \
            Use a larger original, or make it smaller on the card.
            """
        }
    }

    /// The card's part of the sheet, in points.
    func panel(for card: Card) -> (width: Double, height: Double) {
        let millimetre = 72 / 25.4
        let (short, long): (Double, Double) =
            switch self {
            case .fiveBySeven: (360, 504)
            case .a6: (105 * millimetre, 148 * millimetre)
            case .foldedA4: (148.5 * millimetre, 210 * millimetre)
            case .foldedLetter: (396, 612)
            }
        return card.isLandscape ? (long, short) : (short, long)
    }

    func sheet(for card: Card) -> (width: Double, height: Double) {
        let (width, height) = panel(for: card)
        guard self == .foldedA4 || self == .foldedLetter else { return (width, height) }
        return card.isLandscape ? (width, height * 2) : (width * 2, height)
    }

    /// Points for one unit of the card. All of the card shows, and its background fills what is left.
    func scale(of card: Card) -> Double {
        min(panel(for: card).width / card.width, panel(for: card).height / card.height)
    }
}
