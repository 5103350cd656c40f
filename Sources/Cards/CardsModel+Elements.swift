import Foundation
import Household
import KeepsakeStore

extension CardsModel {
    package static let elementLimit = 200

    /// The element with this id.
    public func element(_ id: CardElement.ID) throws -> CardElement {
        try store.record(id, in: CardStorage.elements).found("element")
    }

    /// Puts a photo into the card's first placeholder, or else in front of everything.
    @discardableResult
    public func addPhoto(_ photo: Photo, to card: Card.ID) throws -> CardElement {
        try store.transaction("Added a photo") { _ in
            if let placeholder = try design(card).elements.first(where: \.isPlaceholder) {
                return try editElement(placeholder.id) { $0.photo = photo }
            }
            return try add(.image(photo, in: Box(width: 900, height: 900).fitting(photo)), to: card)
        }
    }

    /// Adds text in a colour that can be read on the card, unless `style` chooses another.
    @discardableResult
    public func addText(
        _ text: String, to card: Card.ID, style: (inout CardElement) throws -> Void = { _ in }
    ) throws -> CardElement {
        var element = CardElement.text(
            try text.asCardText(), .sans, try self.card(card).background.contrasting, in: Box())
        element.box = element.startingBox
        try style(&element)
        return try add(element, to: card)
    }

    /// Adds a sticker by its name.
    @discardableResult
    public func addSticker(_ name: String, to card: Card.ID) throws -> CardElement {
        guard Sticker.named(name) != nil else {
            throw Refusal(
                .notFound,
                "There is no sticker \(name.quoted). Choose one of: \(Sticker.all.map(\.name).joined(separator: ", "))."
            )
        }
        return try add(CardElement(box: Box(width: 420, height: 420), sticker: name), to: card)
    }

    /// Changes an element, as at the end of a gesture. Its centre stays on the card, so it can always be found again.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func editElement(
        _ id: CardElement.ID, isTyping: Bool = false, _ change: (inout CardElement) throws -> Void
    ) throws -> CardElement {
        try store.transaction { transaction in
            let old = try element(id)
            let card = try card(old.cardID)
            let new = try transaction.update(id, in: CardStorage.elements) { element in
                try change(&element)
                try CardElement.fields.save(element, to: &element, replacing: old)
                if element.photo != old.photo {
                    element.crop = Crop()
                    element.sticker = nil
                }
                element.settle(after: old, on: card)
            }
            let isMoved = new.box != old.box && new.frame == old.frame
            transaction.title = isMoved ? "Moved \(new.noun)" : "Changed \(new.noun)"
            transaction.isTyping = isTyping
            return new
        }
    }

    /// Brings an element forward, or with a negative number sends it back, by so many layers.
    @discardableResult
    public func raiseElement(_ id: CardElement.ID, by layers: Int) throws -> CardElement {
        try store.transaction { transaction in
            let element = try element(id)
            let ids = try elements(of: element.cardID).all().map(\.id)
            let current = ids.firstIndex(of: id) ?? 0
            let distance = layers.clamped(to: -ids.count...ids.count)
            let target = (current + distance).clamped(to: 0...ids.count - 1)
            transaction.title = layers > 0 ? "Brought \(element.noun) forward" : "Sent \(element.noun) back"
            try transaction.move(
                id, in: CardStorage.elements, to: layers > 0 ? .after(ids[target]) : .before(ids[target]))
            return element
        }
    }

    /// Puts a copy of an element in front, a little to its side.
    @discardableResult
    public func duplicateElement(_ id: CardElement.ID) throws -> CardElement {
        var copy = try element(id)
        copy.id = UUID()
        return try add(copy, to: copy.cardID)
    }

    /// Deletes an element.
    @discardableResult
    public func deleteElement(_ id: CardElement.ID) throws -> CardElement {
        try store.transaction("Deleted \(try element(id).noun)") { try $0.remove(id, from: CardStorage.elements) }
    }

    private func add(_ new: CardElement, to card: Card.ID) throws -> CardElement {
        try store.transaction("Added \(new.noun)") { transaction in
            var element = new
            let others = try design(card).elements
            guard others.count < Self.elementLimit else {
                throw Refusal(.tooLarge, "A card has at most \(Self.elementLimit) elements. Delete one first.")
            }
            // One that hid another exactly would look as if nothing had happened.
            for _ in 0..<8 where others.contains(where: { ($0.box.x, $0.box.y) == (element.box.x, element.box.y) }) {
                element.box.x = element.box.x + (new.box.x > 0 ? -50 : 50)
                element.box.y = element.box.y + (new.box.y > 0 ? -70 : 70)
            }
            let room = max(try (self.card(card).width - element.box.width) / 2, abs(new.box.x))
            element.box.x = element.box.x.clamped(to: -room...room)
            element.cardID = card
            element.box = element.box.sane
            try transaction.insert(element, into: CardStorage.elements)
            return element
        }
    }
}

extension CardElement {
    /// A box that suits a new text's lines. A single character, such as an emoji, gets a square.
    fileprivate var startingBox: Box {
        let lines = lines(wrappedAt: Self.longLine)
        let longest = lines.map(\.count).max() ?? 1
        guard longest != 1 else { return Box(width: 360, height: 360) }
        let lineHeight: Double = longest > 16 ? 130 : 220
        return Box(width: min(Double(longest) * 150, 1100), height: min(Double(lines.count) * lineHeight, 1100))
    }

    fileprivate mutating func settle(after old: CardElement, on card: Card) {
        if frame != old.frame, frame?.wantsSquare == true {
            box.width = min(box.width, box.height)
            box.height = box.width
        }
        if box != old.box {
            box = box.sane
            box.x = box.x.clamped(to: -card.width / 2...card.width / 2)
            box.y = box.y.clamped(to: -card.height / 2...card.height / 2)
        }
        guard crop != old.crop, let shown = photoBox else { return }
        crop = Crop(zoom: crop.zoom.clamped(to: 1...8), x: shown.x / box.sane.width, y: shown.y / box.sane.height)
    }
}
