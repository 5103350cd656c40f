import Household

/// What follows from a change to an element, whoever makes it.
extension CardElement {
    func requireUnlocked() throws {
        if isLocked { throw Refusal(.conflict, "That element is locked. Unlock it first.") }
    }

    mutating func settle(after old: CardElement, in design: CardDesign) {
        let isMoved = box != old.box
        if isMoved {
            box = box.sane
            box.x = box.x.clamped(to: design.card.area.left...design.card.area.right)
            box.y = box.y.clamped(to: design.card.area.top...design.card.area.bottom)
        }
        if frame != old.frame { reframe(keepingSlot: old.isArranged && !isMoved) }
        if kind == .text {
            if isMoved { fitParagraph(toBoxThatWas: old) } else { refit(after: old, in: design) }
        }
        if photo != old.photo {
            sticker = nil
            cropToFocus()
        } else if crop != old.crop {
            keepCropInside()
        }
    }

    /// The name of the field that is typed or slid, if nothing else has changed.
    func onlyRunningField(changedFrom old: CardElement) -> String? {
        func differs<Value: Equatable>(onlyIn field: WritableKeyPath<CardElement, Value>) -> Bool {
            var expected = old
            expected[keyPath: field] = self[keyPath: field]
            return expected == self
        }
        if differs(onlyIn: \.text) { return "text" }
        if differs(onlyIn: \.brightness) { return "brightness" }
        return differs(onlyIn: \.warmth) ? "warmth" : nil
    }

    func describeChange(from old: CardElement) -> Message {
        if isLocked != old.isLocked { return isLocked ? "Locked \(noun)" : "Unlocked \(noun)" }
        let isRestyled = frame != old.frame || text != old.text || face != old.face
        return box != old.box && !isRestyled ? "Moved \(noun)" : "Changed \(noun)"
    }

    /// In a slot, a photo that loses a round frame fills the slot again.
    private mutating func reframe(keepingSlot: Bool) {
        let whole = keepingSlot ? slot?.box : nil
        resize(to: (whole ?? box).shaped(for: frame))
    }

    /// A narrower paragraph grows longer. One whose height is set too has letters that fit it.
    private mutating func fitParagraph(toBoxThatWas old: CardElement) {
        guard let size, size == old.size else { return }
        if box.height != old.box.height {
            self.size = self.size(fitting: Box(width: box.width, height: box.height).bounds)
        } else if box.width != old.box.width {
            fitHeight()
        }
    }

    private mutating func refit(after old: CardElement, in design: CardDesign) {
        let isReworded = text != old.text || face != old.face
        if size != old.size {
            fitHeight()
        } else if isReworded, old.isArranged, side == old.side {
            design.place(&self)
        } else if isReworded {
            design.reflow(&self)
        }
    }
}
