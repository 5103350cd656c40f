import Cards
import Household

/// What a PDF is printed on.
package enum Paper: String, Labeled {
    case fiveBySeven = "5x7"
    case a6
    case foldedA4 = "a4-folded"
    case foldedLetter = "letter-folded"
    case quarterA4 = "a4-quarter"
    case quarterLetter = "letter-quarter"

    enum Fold {
        case flat, half, quarter
    }

    package var label: Message {
        switch self {
        case .fiveBySeven: "5 × 7 in"
        case .a6: "A6"
        case .foldedA4: "folded A4"
        case .foldedLetter: "folded Letter"
        case .quarterA4: "A4 folded twice"
        case .quarterLetter: "Letter folded twice"
        }
    }

    var fold: Fold {
        switch self {
        case .fiveBySeven, .a6: .flat
        case .foldedA4, .foldedLetter: .half
        case .quarterA4, .quarterLetter: .quarter
        }
    }

    /// The size of one side of the card, in points.
    func panel(for card: Card) -> (width: Double, height: Double) {
        let millimetre = 72 / 25.4
        let (short, long): (Double, Double) =
            switch self {
            case .fiveBySeven: (360, 504)
            case .a6: (105 * millimetre, 148 * millimetre)
            case .foldedA4: (148.5 * millimetre, 210 * millimetre)
            case .foldedLetter: (396, 612)
            case .quarterA4: (105 * millimetre, 148.5 * millimetre)
            case .quarterLetter: (306, 396)
            }
        return card.isLandscape ? (long, short) : (short, long)
    }

    /// Points for one unit of the card. All of the card shows, and its background fills what is left.
    package func scale(of card: Card) -> Double {
        min(panel(for: card).width / card.width, panel(for: card).height / card.height)
    }
}
