import Cards

/// Where a text's lines stand in its box. The editor and every export place them by this.
package struct TextLayout {
    /// A part of a line in one font and one direction.
    package struct Run {
        package let text: String
        /// As Pango describes it.
        package let font: String
        package let isRightToLeft: Bool
        /// Whether an upright font is slanted to stand for an italic one.
        package let isSlanted: Bool
        /// In font sizes.
        package let width: Double
    }

    package struct Line {
        /// From left to right.
        package let runs: [Run]
        package let text: String
        /// Of its middle, from the box's centre.
        package let x: Double
        package let baseline: Double
        package let width: Double
    }

    package let fontSize: Double
    package let lines: [Line]

    private static let lineHeight = 1.2

    /// Long lines are broken where that makes the letters much larger.
    private static func lines(of element: CardElement, in box: Box) -> [String] {
        let longest = element.lines.max { $0.count < $1.count } ?? ""
        guard longest.count > CardElement.longLine else { return element.lines }
        let width = Typesetter.shared.runs(of: longest, in: element.face).map(\.width).reduce(0, +)
        let letter = max(width / Double(longest.count), 0.1)
        let size = { (lines: [String]) in
            min(
                box.width / (Double(lines.map(\.count).max() ?? 1) * letter),
                box.height / (Double(lines.count) * lineHeight))
        }
        let lengths = sequence(first: 16) { $0 < longest.count ? $0 * 9 / 8 : nil }
        let best = lengths.map(element.lines(wrappedAt:)).max { size($0) < size($1) } ?? element.lines
        return size(best) > size(element.lines) * 1.5 ? best : element.lines
    }

    package init(of element: CardElement) {
        let box = element.box.sane
        let texts = Self.lines(of: element, in: box)
        let runs = texts.map { Typesetter.shared.runs(of: $0, in: element.face) }
        let widths = runs.map { $0.map(\.width).reduce(0, +) }
        let size = min(box.width / max(widths.max() ?? 0, 0.1), box.height / (Double(texts.count) * Self.lineHeight))
        let side: Double =
            switch element.alignment {
            case .left: -1
            case .center: 0
            case .right: 1
            }
        fontSize = size
        lines = zip(texts, widths).enumerated().map { number, line in
            let middle = (Double(number) - Double(texts.count - 1) / 2) * Self.lineHeight
            return Line(
                runs: runs[number], text: line.0, x: side * (box.width - line.1 * size) / 2,
                baseline: (middle + 0.33) * size,
                width: line.1 * size)
        }
    }
}
