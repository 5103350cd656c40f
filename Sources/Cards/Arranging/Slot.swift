import KeepsakeStore

/// A place that is chosen for the user, with the look that goes with it.
package struct Slot: HasDefaults, Hashable, Sendable {
    package var box = Box()
    package var frame: Frame?
    /// Whether a photo there has a border and a shadow.
    var isPrint = false
    /// Whether a text there needs a backing.
    var hasBacking = false

    package init() {}

    init(_ box: Box, frame: Frame? = nil, isPrint: Bool = false) {
        self.box = box.rounded
        self.frame = frame
        self.isPrint = isPrint
    }
}

extension CardElement {
    /// Moves a photo to a slot. A frame, border, shadow or crop that the user has chosen stays.
    mutating func take(_ new: Slot) {
        let old = slot ?? Slot()
        if frame == old.frame { frame = new.frame }
        if hasOutline == old.isPrint { hasOutline = new.isPrint }
        if hasShadow == old.isPrint { hasShadow = new.isPrint }
        slot = new
        resize(to: new.box.shaped(for: frame))
    }
}
