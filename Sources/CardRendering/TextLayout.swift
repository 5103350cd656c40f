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

        /// Emoji are pictures, which take no outline and no shadow.
        package var isEmoji: Bool { font.contains("Emoji") }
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
    /// From one baseline to the next.
    package let leading: Double

    private static let lineHeight = 1.2
    /// How far a baseline lies below its line's middle, in sizes.
    package static let baselineDrop = 0.33

    /// What its lines cover, from the box's centre. A paragraph may run out of its box at the foot.
    package var extent: Area {
        let middles = lines.map { $0.baseline - Self.baselineDrop * fontSize }
        return Area(
            left: lines.map { $0.x - $0.width / 2 }.min() ?? 0, top: (middles.first ?? 0) - leading / 2,
            right: lines.map { $0.x + $0.width / 2 }.max() ?? 0, bottom: (middles.last ?? 0) + leading / 2)
    }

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
        let paragraphSize = element.saneSize
        let texts =
            paragraphSize.map { size in
                element.lines.flatMap { Typesetter.shared.lines(of: $0, in: element.face, width: box.width / size) }
            } ?? Self.lines(of: element, in: box)
        let runs = texts.map { Typesetter.shared.runs(of: $0, in: element.face) }
        let widths = runs.map { $0.map(\.width).reduce(0, +) }
        let count = Double(texts.count)
        let size = paragraphSize ?? min(box.width / max(widths.max() ?? 0, 0.1), box.height / (count * Self.lineHeight))
        let leading = size * (paragraphSize == nil ? Self.lineHeight : CardElement.paragraphLeading)
        let top = paragraphSize == nil ? -count * leading / 2 : -box.height / 2
        let side: Double =
            switch element.alignment {
            case .left: -1
            case .center: 0
            case .right: 1
            }
        fontSize = size
        self.leading = leading
        lines = texts.indices.map { number in
            Line(
                runs: runs[number], text: texts[number], x: side * (box.width - widths[number] * size) / 2,
                baseline: top + (Double(number) + 0.5) * leading + Self.baselineDrop * size,
                width: widths[number] * size)
        }
    }
}
