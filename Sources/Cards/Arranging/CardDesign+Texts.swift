import Household

/// Where text goes on a side, and in which colour.
extension CardDesign {
    /// Smaller letters than these are worse than letters over a photo.
    private static let legibleSize = 44.0

    /// A text as it would be added: in free space, and in a colour that can be read there.
    package func landing(_ text: String, on side: CardSide) -> CardElement {
        var element = CardElement(kind: .text, side: side, text: text)
        let lastMessage = elements(on: side).last { $0.size != nil }
        element.face = lastMessage?.face ?? element.face
        place(&element)
        let ground = ground(under: element)
        let used = elements(on: side).filter { $0.kind == .text }.map(\.color)
        element.color = used.last { $0.contrast(with: ground) >= 7 } ?? ground.contrasting
        return element
    }

    /// Gives a text the best box that is free. Where it has to lie over a picture, it gets a backing.
    func place(_ element: inout CardElement) {
        if element.isLong { element.size = element.size ?? CardElement.usualSize }
        let others = neighbours(of: element)
        let smallest = min(Self.legibleSize, element.size ?? .infinity)
        // Where there is too little room, it lies over stickers, and only then over a photo.
        let choices = [
            element.placed(in: freeAreas(beside: others), isLow: false),
            element.placed(in: freeAreas(beside: others.filter { $0.sticker == nil }), isLow: false),
            element.placed(in: freeAreas(beside: others.filter { $0.kind == .text }), isLow: true),
        ].compactMap(\.self)
        let legible = choices.first { $0.letterSize >= smallest }
        element = legible ?? choices.last ?? element.placed(in: freeAreas(beside: []), isLow: true) ?? element
        let bounds = element.box.bounds
        let isCovering = others.contains { $0.drawnBounds.overlaps(bounds) } && element.text.count > 1
        let old = element.slot ?? Slot()
        if element.hasBacking == old.hasBacking { element.hasBacking = isCovering }
        element.slot = Slot(element.box)
        element.slot?.hasBacking = isCovering
    }

    /// After its words have changed, a long text is a paragraph. That grows down to the next element or the margin,
    /// and only then has smaller letters.
    func reflow(_ element: inout CardElement) {
        guard element.size != nil || element.isLong else { return }
        var room = element.box.bounds
        let below = neighbours(of: element).map(\.box.bounds).filter { other in
            other.top >= room.bottom - 1 && other.left < room.right && other.right > room.left
        }
        let floor = below.map { $0.top - 20 }.reduce(card.safeArea.bottom, min)
        room = Box(width: element.box.width, height: element.box.height + max(floor - room.bottom, 0)).bounds
        element.size = element.size(fitting: room, upTo: element.size ?? CardElement.usualSize)
        element.fitHeight()
    }

    private func neighbours(of element: CardElement) -> [CardElement] {
        elements(on: element.side).filter { $0.id != element.id && !$0.isBackdrop }
    }

    private func freeAreas(beside others: [CardElement]) -> [Area] {
        card.safeArea.inset(by: 10).freeParts(avoiding: others.map { $0.drawnBounds.inset(by: -10) })
    }

    /// The colour of the topmost photo under its middle, or else the background.
    private func ground(under element: CardElement) -> CardColor {
        let middle = Box(x: element.box.x, y: element.box.y, width: 0, height: 0).bounds
        let photo = neighbours(of: element).last { $0.photo != nil && $0.box.bounds.contains(middle) }?.photo
        return photo?.survey?.color ?? card.background(of: element.side)
    }
}

extension CardElement {
    /// A sticker such as bunting fills only a band of its box.
    fileprivate var drawnBounds: Area {
        guard let drawn = Sticker.named(sticker)?.extent.box else { return box.bounds }
        let across = box.width / 100
        let down = box.height / 100
        let part = Box(x: drawn.x * across, y: drawn.y * down, width: drawn.width * across, height: drawn.height * down)
        return box.placing(part).bounds
    }

    fileprivate var letterSize: Double { size ?? box.height / Double(lines.count) / 1.2 }

    /// In the area where its letters are largest, and there as near to the middle line as it can be.
    ///
    /// - Parameter isLow: Whether it stands at the area's foot, where it hides least of a photo.
    fileprivate func placed(in areas: [Area], isLow: Bool) -> CardElement? {
        let choices = areas.compactMap { area -> CardElement? in
            var element = fitted(to: area)
            guard element.box.height <= area.height + 1 else { return nil }
            let slack = max(area.width - element.box.width, 0) / 2
            element.box.x = 0.0.clamped(to: area.box.x - slack...area.box.x + slack)
            element.box.y = isLow ? area.bottom - element.box.height / 2 : area.box.y
            element.box = element.box.rounded
            return element
        }
        return choices.max { $0.letterSize < $1.letterSize }
    }

    private func fitted(to area: Area) -> CardElement {
        var element = self
        guard let wanted = size else {
            let natural = headingBox
            let scale = min(area.width / natural.width, area.height / natural.height, 1)
            element.box = Box(width: natural.width * scale, height: natural.height * scale)
            return element
        }
        let column = Box(width: min(area.width, max(wanted * 24, 1100)), height: area.height)
        element.size = size(fitting: column.bounds, upTo: wanted)
        element.box = column
        element.fitHeight()
        return element
    }
}
