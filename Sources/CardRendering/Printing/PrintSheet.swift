import Cards

/// One page of a PDF, in points from the top left corner of the paper as it is once it has been trimmed.
package struct PrintSheet {
    /// One leaf's face.
    package struct Panel {
        package let side: CardSide
        package let area: Area
        package let isUpsideDown: Bool
        /// Whether it has only its side's background, as the page opposite the message has.
        package let isBlank: Bool

        /// Where the side's own origin lies.
        package var box: Box {
            var box = area.box
            box.rotation = isUpsideDown ? 180 : 0
            return box
        }
    }

    package struct Line {
        package let start: Outline.Point
        package let end: Outline.Point
    }

    package let area: Area
    package let panels: [Panel]
    package let folds: [Line]

    /// A panel before it has its place.
    private struct Cell {
        let side: CardSide
        var isUpsideDown = false
        var isBlank = false
    }

    /// The pages of one card. Two pages of a half fold line up when the sheet is flipped on its short edge.
    static func all(of sides: [CardSide], of card: Card, on paper: Paper) -> [PrintSheet] {
        let front = Cell(side: .front)
        let back = Cell(side: .back, isUpsideDown: card.isLandscape)
        let message = Cell(side: .inside, isUpsideDown: paper.fold == .quarter)
        let opposite = Cell(side: .inside, isBlank: true)
        let pages: [[[Cell]]] =
            switch (paper.fold, card.isLandscape) {
            case (.flat, _): sides.map { [[Cell(side: $0)]] }
            case (.half, false): [[[back, front]], [[opposite, message]]]
            case (.half, true): [[[back], [front]], [[opposite], [message]]]
            case (.quarter, false): [[[message, opposite], [back, front]]]
            case (.quarter, true): [[[message, back], [opposite, front]]]
            }
        let sheets = pages.map { PrintSheet(rows: $0, size: paper.panel(for: card), showing: sides) }
        return sheets.filter { !$0.panels.isEmpty }
    }

    private init(rows: [[Cell]], size: (width: Double, height: Double), showing sides: [CardSide]) {
        let width = size.width * Double(rows[0].count)
        let height = size.height * Double(rows.count)
        area = Area(left: 0, top: 0, right: width, bottom: height)
        panels = rows.enumerated().flatMap { row, cells in
            cells.enumerated().filter { sides.contains($0.element.side) }.map { column, cell in
                let left = Double(column) * size.width
                let top = Double(row) * size.height
                let area = Area(left: left, top: top, right: left + size.width, bottom: top + size.height)
                return Panel(side: cell.side, area: area, isUpsideDown: cell.isUpsideDown, isBlank: cell.isBlank)
            }
        }
        let upright = Line(start: [width / 2, 0], end: [width / 2, height])
        let level = Line(start: [0, height / 2], end: [width, height / 2])
        folds = (rows[0].count > 1 ? [upright] : []) + (rows.count > 1 ? [level] : [])
    }

    /// The one over which the paper is turned to print its other side.
    package var shortEdge: Line {
        Line(start: [0, 0], end: area.width < area.height ? [area.width, 0] : [0, area.height])
    }

    /// A panel's area, grown on those sides where the paper is cut.
    package func area(of panel: Panel, withBleed bleed: Double) -> Area {
        var grown = panel.area
        if grown.left <= area.left { grown.left -= bleed }
        if grown.top <= area.top { grown.top -= bleed }
        if grown.right >= area.right { grown.right += bleed }
        if grown.bottom >= area.bottom { grown.bottom += bleed }
        return grown
    }

    /// Short lines that go on from each edge and each fold, between two distances from the paper.
    func marks(from near: Double, to far: Double) -> [Line] {
        let corners: [Outline.Point] = [[0, 0], [area.width, 0], [area.width, area.height], [0, area.height]]
        let edges = corners.indices.map { Line(start: corners[$0], end: corners[($0 + 1) % 4]) }
        return (edges + folds).flatMap { line in
            let span = line.end - line.start
            let step = span / abs(span.sum())
            return [
                Line(start: line.end + step * near, end: line.end + step * far),
                Line(start: line.start - step * near, end: line.start - step * far),
            ]
        }
    }
}
