import Foundation
import Household
import KeepsakeStore

extension CardsModel {
    package static let elementLimit = 200

    /// The element with this id.
    public func element(_ id: CardElement.ID) throws -> CardElement {
        try store.record(id, in: CardStorage.elements).found("element")
    }

    /// Adds text to the front: in free space, and in a colour that can be read there unless `style` chooses another.
    @discardableResult
    public func addText(
        _ text: String, to card: Card.ID, style: (inout CardElement) throws -> Void = { _ in }
    ) throws -> CardElement {
        try addText(text, to: card, on: .front, style: style)
    }

    /// The same for any side.
    @discardableResult
    public func addText(
        _ text: String, to card: Card.ID, on side: CardSide, id: UUID = UUID(),
        style: (inout CardElement) throws -> Void = { _ in }
    ) throws -> CardElement {
        try store.transaction { transaction in
            let design = try design(card)
            let plain = design.landing(try text.asCardText(), on: side)
            var element = plain
            element.id = id
            try style(&element)
            try CardElement.fields.save(element, to: &element, replacing: nil)
            let isRestyledParagraph = element.size != nil && (element.size, element.face) != (plain.size, plain.face)
            if isRestyledParagraph, element.isArranged { design.place(&element) }
            // The backing was for the place that it no longer has.
            if element.box != plain.box, !element.isArranged, plain.hasBacking { element.hasBacking = false }
            element.box = element.box.sane
            transaction.title = "Added \(element.noun)"
            try save(design.photos(givingWayTo: element), in: transaction)
            return try insert(element, into: card, in: transaction)
        }
    }

    /// Adds a sticker to the front, by its name.
    @discardableResult
    public func addSticker(_ name: String, to card: Card.ID) throws -> CardElement {
        try addSticker(name, to: card, on: .front)
    }

    /// The same for any side.
    @discardableResult
    public func addSticker(_ name: String, to card: Card.ID, on side: CardSide) throws -> CardElement {
        guard let sticker = Sticker.named(name) else {
            throw Refusal(
                .notFound,
                "There is no sticker \(name.quoted). Choose one of: \(Sticker.all.map(\.name).joined(separator: ", "))."
            )
        }
        var element = CardElement(side: side, box: Box(width: 420, height: 420), sticker: name)
        if sticker.isTinted { element.color = sticker.layers[0].color }
        return try addAside(element, to: card)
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
            let design = try design(old.cardID)
            let new = try transaction.update(id, in: CardStorage.elements) { element in
                try change(&element)
                try CardElement.fields.save(element, to: &element, replacing: old)
                if element.isLocked, element.box != old.box { try old.requireUnlocked() }
                transaction.leadingField = element.onlyRunningField(changedFrom: old)
                element.settle(after: old, in: design)
            }
            if new.slot != old.slot { try save(design.photos(givingWayTo: new), in: transaction) }
            transaction.title = new.describeChange(from: old)
            transaction.isTyping = isTyping
            return new
        }
    }

    /// Changes several elements of a card as one step.
    package func editElements(
        _ changes: [(id: CardElement.ID, change: (inout CardElement) throws -> Void)], of card: Card.ID
    ) throws -> CardDesign {
        try store.transaction("Changed \(changes.count.counting("element"))") { _ in
            try requireElements(changes.map(\.id), on: card)
            for (id, change) in changes { try editElement(id, change) }
            return try design(card)
        }
    }

    /// Brings an element forward, or with a negative number sends it back, by so many layers of its side.
    @discardableResult
    public func raiseElement(_ id: CardElement.ID, by layers: Int) throws -> CardElement {
        try store.transaction { transaction in
            let element = try element(id)
            let ids = try design(element.cardID).elements(on: element.side).map(\.id)
            let current = ids.firstIndex(of: id) ?? 0
            let distance = layers.clamped(to: -ids.count...ids.count)
            let target = (current + distance).clamped(to: 0...ids.count - 1)
            transaction.title = layers > 0 ? "Brought \(element.noun) forward" : "Sent \(element.noun) back"
            try transaction.move(
                id, in: CardStorage.elements, to: layers > 0 ? .after(ids[target]) : .before(ids[target]))
            return element
        }
    }

    /// Puts an element just before another, so that it covers it, or just after and so behind it.
    package func moveElement(_ id: CardElement.ID, to placement: Placement<UUID>) throws -> CardElement {
        try store.transaction { _ in
            let element = try element(id)
            let ids = try design(element.cardID).elements(on: element.side).map(\.id)
            let fromTheTop = Array(ids.reversed())
            let target = try placement.offset(among: fromTheTop.filter { $0 != id }).found("element")
            return try raiseElement(id, by: (fromTheTop.firstIndex(of: id) ?? 0) - target)
        }
    }

    /// Puts a copy of an element in front, a little to its side.
    @discardableResult
    public func duplicateElement(_ id: CardElement.ID) throws -> CardElement {
        var copy = try element(id)
        copy.id = UUID()
        copy.isLocked = false
        return try addAside(copy, to: copy.cardID)
    }

    /// Deletes an element, unless it is locked.
    @discardableResult
    public func deleteElement(_ id: CardElement.ID) throws -> CardElement {
        try store.transaction { transaction in
            let element = try element(id)
            try element.requireUnlocked()
            transaction.title = "Deleted \(element.noun)"
            return try transaction.remove(id, from: CardStorage.elements)
        }
    }

    /// Deletes several elements of a card as one step.
    package func deleteElements(_ ids: [CardElement.ID], of card: Card.ID) throws -> CardDesign {
        let ids = ids.distinct(by: \.self)
        return try store.transaction("Deleted \(ids.count.counting("element"))") { _ in
            try requireElements(ids, on: card)
            for id in ids { try deleteElement(id) }
            return try design(card)
        }
    }

    @discardableResult
    func insert(_ new: CardElement, into card: Card.ID, in transaction: StoreTransaction) throws -> CardElement {
        try CardSide.choices.require(new.side.rawValue, as: "side")
        guard try elements(of: card).count() < Self.elementLimit else { throw Self.tooManyElements }
        var element = new
        element.cardID = card
        try transaction.insert(element, into: CardStorage.elements)
        return element
    }

    package static let tooManyElements = Refusal(
        .tooLarge, "A card has at most \(elementLimit) elements. Delete one first.")

    private func requireElements(_ ids: [CardElement.ID], on card: Card.ID) throws {
        guard ids.count <= Self.elementLimit else { throw Self.tooManyElements }
        let known = try design(card).allElements.map(\.id)
        for id in ids { _ = try known.firstIndex(of: id).found("element") }
    }

    /// One that hid another exactly would look as if nothing had happened, so it steps aside.
    private func addAside(_ new: CardElement, to card: Card.ID) throws -> CardElement {
        try store.transaction("Added \(new.noun)") { transaction in
            var element = new
            let design = try design(card)
            let others = design.elements(on: new.side)
            for _ in 0..<8 where others.contains(where: { ($0.box.x, $0.box.y) == (element.box.x, element.box.y) }) {
                element.box.x = element.box.x + (new.box.x > 0 ? -50 : 50)
                element.box.y = element.box.y + (new.box.y > 0 ? -70 : 70)
            }
            let room = max((design.card.width - element.box.width) / 2, abs(new.box.x))
            element.box.x = element.box.x.clamped(to: -room...room)
            element.box = element.box.sane
            return try insert(element, into: card, in: transaction)
        }
    }
}
