import Household

extension CardElement {
    /// A backing reaches past its box, and a sticker such as bunting fills only a band of it.
    var drawnBounds: Area {
        if hasBacking { return box.bounds.inset(by: -50) }
        guard let drawn = Sticker.named(sticker)?.extent.box else { return box.bounds }
        let across = box.width / 100
        let down = box.height / 100
        let part = Box(x: drawn.x * across, y: drawn.y * down, width: drawn.width * across, height: drawn.height * down)
        return box.placing(part).bounds
    }

    var letterSize: Double { size ?? box.height / Double(lines.count) / 1.2 }

    /// In the area where its letters are largest, and there as near to the middle line as it can be.
    ///
    /// - Parameter isLow: Whether it stands at the area's foot, where it hides least of a photo.
    func placed(in areas: [Area], isLow: Bool) -> CardElement? {
        let choices = areas.compactMap { area -> (element: CardElement, merit: Double)? in
            var element = fitted(to: area)
            guard element.box.height <= area.height + 1 else { return nil }
            let slack = max(area.width - element.box.width, 0) / 2
            element.box.x = 0.0.clamped(to: area.box.x - slack...area.box.x + slack)
            element.box.y = isLow ? area.bottom - element.box.height / 2 : area.box.y
            element.box = element.box.rounded
            // The first letters that are typed choose a place with room for more, so that the text need not hop.
            let roomForWords = text.count > 1 ? area.width / 7 : .infinity
            return (element, min(element.letterSize, roomForWords))
        }
        return choices.max { $0.merit < $1.merit }?.element
    }

    private func fitted(to area: Area) -> CardElement {
        var element = self
        guard let wanted = saneSize else {
            let natural = headingBox
            let scale = min(area.width / natural.width, area.height / natural.height, 1)
            element.box = Box(width: natural.width * scale, height: natural.height * scale)
            return element
        }
        let column = Box(width: min(area.width, max(wanted * 24, 1100)), height: area.height)
        element.size = size(fitting: column.bounds)
        element.box = column
        element.fitHeight()
        return element
    }
}
