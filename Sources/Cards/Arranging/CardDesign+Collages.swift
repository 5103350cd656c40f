/// Which photos of a side are laid out, where, and how.
extension CardDesign {
    /// The layouts that a side's photos can take, the most fitting first.
    package func collages(on side: CardSide) -> [Collage] { collages(of: movablePhotos(on: side), on: side) }

    /// A side's elements as they would be in a layout.
    package func elements(on side: CardSide, in collage: Collage) -> [CardElement] {
        var design = self
        design.lay(movablePhotos(on: side), as: collage)
        return design.elements(on: side).filter { !$0.isPlaceholder }
    }

    /// All but those that are locked or fill the card behind the rest.
    func movablePhotos(on side: CardSide) -> [CardElement] {
        let photos = elements(on: side).filter { $0.photo != nil && !$0.isLocked }
        return photos.filter { !$0.box.bounds.contains(card.safeArea) || $0.isArranged }
    }

    func collages(of photos: [CardElement], on side: CardSide) -> [Collage] {
        let room = room(for: photos, on: side)
        var collages = Collage.all(of: photos.compactMap(\.photo), in: room)
        guard let plan = templatePlan(on: side) else { return collages }
        let preferred = collages.filter { $0.style == plan.style }
        collages = preferred + collages.filter { $0.style != plan.style }
        guard plan.slots.count == photos.count, room == plan.area else { return collages }
        return [Collage(style: .template, slots: plan.slots)] + collages
    }

    /// Gives some of its photos their slots.
    mutating func lay(_ photos: [CardElement], as collage: Collage?) {
        for (photo, slot) in zip(photos, collage?.slots ?? []) {
            if let place = allElements.firstIndex(where: { $0.id == photo.id }) { allElements[place].take(slot) }
        }
    }

    /// Whether these photos would cover one that stays where it is.
    func wouldPile(_ photos: [CardElement], on side: CardSide) -> Bool {
        let room = room(for: photos, on: side)
        return movablePhotos(on: side).contains { !photos.contains($0) && $0.box.bounds.overlaps(room) }
    }

    private func templatePlan(on side: CardSide) -> CardTemplate.PhotoPlan? {
        guard side == .front, let template, template.design.card.isLandscape == card.isLandscape else { return nil }
        return template.photoPlan
    }

    /// The largest part that is clear of other things. Where little would be left, stickers count no more, and
    /// then photos. Text always does, unless it fills the side.
    func room(for photos: [CardElement], on side: CardSide) -> Area {
        let plan = templatePlan(on: side)
        let whole = plan?.area ?? card.safeArea
        let gap: Double = plan == nil ? 40 : 20
        let ids = Set(photos.map(\.id))
        let others = elements(on: side).filter { !ids.contains($0.id) && !$0.isPlaceholder && !$0.isBackdrop }
        let largest = { (obstacles: [CardElement]) in
            whole.freeParts(avoiding: obstacles.map { $0.box.bounds.inset(by: -gap) }).first
        }
        guard let besideText = largest(others.filter { $0.kind == .text }) else { return whole }
        let besidePhotos = largest(others.filter { $0.sticker == nil })
        let isEnough = { (area: Area, share: Double) in area.surface >= besideText.surface * share }
        // A template's stickers are meant to lie over the corners of its photos.
        if plan == nil, let clear = largest(others), isEnough(clear, 0.3) { return clear }
        if let besidePhotos, isEnough(besidePhotos, 0.25) { return besidePhotos }
        return besideText
    }
}

extension CardElement {
    /// Whether it is a pattern or a panel that other things lie on.
    var isBackdrop: Bool { sticker != nil && isLocked }
}
