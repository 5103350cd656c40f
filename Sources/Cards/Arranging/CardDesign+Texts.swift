import Household

/// Where text goes on a side, and in which colour.
extension CardDesign {
    /// Smaller letters than these are worse than letters over a photo.
    private static let legibleSize = 44.0

    /// A text as it would be added: in free space, and in a colour that can be read there. On the back it is a
    /// small line at the foot.
    package func landing(_ text: String, on side: CardSide) -> CardElement {
        var element = CardElement(kind: .text, side: side, text: text)
        let lastMessage = elements(on: side).last { $0.size != nil }
        element.face = lastMessage?.face ?? element.face
        if side == .back, text.count > 1 { element.size = Self.legibleSize }
        place(&element)
        let ground = (element.hasBacking ? photoColor(under: element) : nil) ?? card.background(of: side)
        let used = elements(on: side).filter { $0.kind == .text }.map(\.color)
        element.color = used.last { $0.contrast(with: ground) >= 7 } ?? ground.contrasting
        return element
    }

    /// Gives a text the best box that is free, or that arranged photos can give up. Failing that it lies over other
    /// things, with a backing.
    func place(_ element: inout CardElement) {
        if element.isLong { element.size = element.size ?? CardElement.usualSize }
        let others = neighbours(of: element)
        let clear = placedInTheClear(element)
        element = clear ?? placedOverOthers(element)
        let bounds = element.box.bounds
        let isCovering = clear == nil && element.text.count > 1 && others.contains { $0.drawnBounds.overlaps(bounds) }
        if element.hasBacking == (element.slot ?? Slot()).hasBacking { element.hasBacking = isCovering }
        element.slot = Slot(element.box)
        element.slot?.hasBacking = isCovering
    }

    /// The arranged photos that a text has taken room from, pressed together above it.
    func photos(givingWayTo text: CardElement) -> [CardElement] {
        let photos = arrangedPhotos(on: text.side)
        let areas = photos.map(\.box.bounds)
        guard text.kind == .text, text.isArranged, text.slot?.hasBacking == false, text.text.count > 1,
            areas.contains(where: text.box.bounds.overlaps), let top = areas.map(\.top).min(),
            let bottom = areas.map(\.bottom).max()
        else { return [] }
        let share = (text.box.bounds.top - 40 - top) / (bottom - top)
        return photos.map { photo in
            var slot = photo.slot ?? Slot()
            slot.box.y = top + (slot.box.y - top) * share
            slot.box.height *= share
            slot.box = slot.box.rounded
            var pressed = photo
            pressed.take(slot)
            return pressed
        }
    }

    /// Texts that have a side to themselves stand in its middle. For the first photos they move to its foot.
    mutating func lowerLoneTexts(on side: CardSide) {
        let present = elements(on: side)
        guard present.allSatisfy({ $0.kind == .text && $0.isArranged }) else { return }
        var floor = card.safeArea.bottom - 10
        for text in present.sorted(by: { $0.box.y > $1.box.y }) {
            guard let place = allElements.firstIndex(of: text) else { continue }
            allElements[place].box.y = (floor - text.box.height / 2).rounded()
            allElements[place].slot = Slot(allElements[place].box)
            floor -= text.box.height + 10
        }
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
        element.size = element.size(fitting: room)
        element.fitHeight()
    }

    private func placedInTheClear(_ text: CardElement) -> CardElement? {
        let smallest = min(Self.legibleSize, text.size ?? .infinity)
        let legible = { (areas: [Area]) -> CardElement? in
            guard let placed = text.placed(in: areas, isLow: text.side == .back) else { return nil }
            return placed.letterSize >= smallest ? placed : nil
        }
        return legible(freeAreas(beside: neighbours(of: text))) ?? legible(strip(for: text))
    }

    /// Over pictures, or if need be over other texts too.
    private func placedOverOthers(_ text: CardElement) -> CardElement {
        let texts = neighbours(of: text).filter { $0.kind == .text }
        if let besideTexts = text.placed(in: freeAreas(beside: texts), isLow: true) { return besideTexts }
        return text.placed(in: freeAreas(beside: []), isLow: true) ?? text
    }

    private func neighbours(of element: CardElement) -> [CardElement] {
        elements(on: element.side).filter { $0.id != element.id && !$0.isBackdrop }
    }

    private func freeAreas(beside others: [CardElement]) -> [Area] {
        card.safeArea.inset(by: 10).freeParts(avoiding: others.map { $0.drawnBounds.inset(by: -10) })
    }

    private func arrangedPhotos(on side: CardSide) -> [CardElement] {
        elements(on: side).filter { $0.kind == .image && $0.isArranged }
    }

    /// The foot of the room that a side's arranged photos have, as high as the text needs it.
    private func strip(for text: CardElement) -> [Area] {
        let photos = arrangedPhotos(on: text.side)
        guard let top = photos.map(\.box.bounds.top).min(), text.text.count > 1 else { return [] }
        var strip = room(for: photos + [text], on: text.side).inset(by: 10)
        let most = (strip.bottom - top) * 0.4
        let needed = text.saneSize.map { text.height(atWidth: min(strip.width, 1100), size: $0) }
        strip.top = strip.bottom - min(needed ?? Double(text.lines.count) * 150, most)
        let fixed = neighbours(of: text).filter { $0.sticker == nil && !photos.contains($0) }
        return strip.height < 60 || fixed.contains { $0.box.bounds.overlaps(strip) } ? [] : [strip]
    }

    /// The mean colour of the topmost photo under its middle.
    private func photoColor(under element: CardElement) -> CardColor? {
        let middle = Box(x: element.box.x, y: element.box.y, width: 0, height: 0).bounds
        return neighbours(of: element).last { $0.photo != nil && $0.box.bounds.contains(middle) }?.photo?.survey?.color
    }
}
