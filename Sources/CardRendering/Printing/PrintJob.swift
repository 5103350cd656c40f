import Cards
import Foundation
import Household

/// A card with all that has been chosen for printing it. The PDF and its preview are both drawn from this.
package struct PrintJob {
    package static let nameLimit = 1000
    private static let nameLength = 100

    package let design: CardDesign
    package let paper: Paper
    package var hasBleed = false
    package var hasCropMarks = false
    /// Those that are printed.
    package var sides: [CardSide]
    /// One card is printed for each. Without any, one card is printed as it is.
    package private(set) var names: [String] = []

    package init(_ design: CardDesign, on paper: Paper) {
        self.design = design
        self.paper = paper
        sides = design.usedSides
    }

    package mutating func address(to names: [String]) throws {
        guard !names.isEmpty else { throw Refusal(.invalid, "The list has no names. Write one on each line.") }
        guard names.count <= Self.nameLimit else {
            throw Refusal(.tooLarge, "One PDF takes at most \(Self.nameLimit.grouped) names. Divide the list.")
        }
        guard elements.contains(where: \.hasNameMark) else {
            throw Refusal(.invalid, "No text on the card has \(CardElement.nameMark). Write that where the name goes.")
        }
        self.names = try names.map { try $0.asName(limit: Self.nameLength) }
    }

    /// How its list was read, so that a stray line shows before any paper is used.
    package var summary: Message? {
        guard let first = names.first, let last = names.last else { return nil }
        guard names.count > 1 else { return "It has 1 card, for \(first.quoted)." }
        return "It has \(names.count.counting("card")), from \(first.quoted) to \(last.quoted)."
    }

    /// Those of one card.
    package var sheets: [PrintSheet] { PrintSheet.all(of: sides, of: design.card, on: paper) }

    /// Points for one unit of the card.
    package var scale: Double { paper.scale(of: design.card) }

    /// An eighth of an inch, or none.
    package var bleed: Double { hasBleed ? 9 : 0 }

    /// How much larger than the trimmed paper a page is on each side.
    package var margin: Double { hasCropMarks ? 27 : bleed }

    package func cropMarks(of sheet: PrintSheet) -> [PrintSheet.Line] {
        hasCropMarks ? sheet.marks(from: 12, to: margin) : []
    }

    /// All that are printed.
    var elements: [CardElement] { design.allElements.filter { sides.contains($0.side) } }

    /// What a panel shows, in the card's units: all of its side, and more where that runs into the bleed.
    package func contents(of panel: PrintSheet.Panel, on sheet: PrintSheet) -> (elements: [CardElement], clip: Area) {
        let card = design.card.area
        let grown = sheet.area(of: panel, withBleed: bleed)
        var reach = [
            panel.area.left - grown.left, panel.area.top - grown.top, grown.right - panel.area.right,
            grown.bottom - panel.area.bottom,
        ]
        if panel.isUpsideDown { reach = Array(reach[2...] + reach[..<2]) }
        // Where the paper is of another shape, the card ends short of its edge, and only the background bleeds.
        let across = panel.area.width - card.width * scale < 1 ? 1 / scale : 0
        let down = panel.area.height - card.height * scale < 1 ? 1 / scale : 0
        let clip = Area(
            left: card.left - reach[0] * across, top: card.top - reach[1] * down,
            right: card.right + reach[2] * across, bottom: card.bottom + reach[3] * down)
        let elements = panel.isBlank ? [] : design.elements(on: panel.side)
        return (elements.map { $0.bleeding(from: card, to: clip) }, clip)
    }

    /// What to do with the printer and the paper.
    package var instructions: Message {
        switch (paper.fold, sheets.count) {
        case (.flat, 1): "Print at 100%."
        case (.flat, _): "Print at 100%. Each side of the card is a page."
        case (.half, 1): "Print at 100%, and fold along the middle."
        case (.half, _): "Print at 100% on both sides, and flip on the short edge. Fold along the middle."
        case (.quarter, _):
            "Print at 100% on one side. Fold the long side in half with the print outwards, and then fold again."
        }
    }
}

extension CardElement {
    /// A plain photo that ends at an edge of the card is made to end at the edge of the bleed.
    fileprivate func bleeding(from card: Area, to clip: Area) -> CardElement {
        guard photo != nil, box.rotation == 0, frame ?? .rectangle == .rectangle, clip != card else { return self }
        var area = box.bounds
        if area.left <= card.left + 1 { area.left = min(area.left, clip.left) }
        if area.top <= card.top + 1 { area.top = min(area.top, clip.top) }
        if area.right >= card.right - 1 { area.right = max(area.right, clip.right) }
        if area.bottom >= card.bottom - 1 { area.bottom = max(area.bottom, clip.bottom) }
        var copy = self
        copy.box = area.box
        return copy
    }
}
