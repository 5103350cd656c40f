import Foundation
import Household
import KeepsakeStore
import Observation

/// The cards app: what it shows, what can be done in it, and all of its rules.
///
/// It holds nothing but the store, and what is read from it is observable. Each action is one step that can be undone,
/// and is on disk when it returns. One that throws, a ``Refusal`` or a ``StoreError``, has changed nothing.
public final class CardsModel: Observable, Sendable {
    let store: ScopedStore

    /// The app as one device sees it.
    public convenience init(store: Store, context: Context = Context()) {
        self.init(ScopedStore(store, context: context))
    }

    package init(_ store: ScopedStore) { self.store = store.keepingRules(of: Self.stored) }

    /// A page of cards, the newest first.
    public func designs(after cursor: PageCursor? = nil, limit: Int = 100) throws -> RecordPage<CardDesign> {
        let page = try store.query(CardStorage.cards).reversed().page(after: cursor, limit: limit)
        return RecordPage(
            records: try page.records.map { CardDesign(card: $0, elements: try elements(of: $0.id).all()) },
            next: page.next)
    }

    /// The card with this id, and its elements.
    public func design(_ id: Card.ID) throws -> CardDesign {
        try CardDesign(card: card(id), elements: elements(of: id).all())
    }

    /// The bytes of a photo's original or preview.
    public func data(of blob: Blob) throws -> Data { try store.data(of: blob) }

    /// Makes a card from a template, or a blank one on a pastel colour.
    @discardableResult
    public func create(
        from template: CardTemplate? = nil, isLandscape: Bool = false, id: UUID = UUID()
    ) throws -> CardDesign {
        try create(from: template, isLandscape: isLandscape, isPrivate: false, id: id)
    }

    /// The same for a card that may be private from the start.
    @discardableResult
    public func create(
        from template: CardTemplate? = nil, isLandscape: Bool = false, isPrivate: Bool, id: UUID = UUID()
    ) throws -> CardDesign {
        let pastel = CardColor.pastels[Int(id.uuid.0) % CardColor.pastels.count]
        let blank = CardDesign(card: Card(background: pastel, isLandscape: isLandscape), elements: [])
        var first = template?.design ?? blank
        first.card.isPrivate = isPrivate
        try store.transaction("Created a card") { try add(first, id: id, in: $0) }
        return try design(id)
    }

    /// Makes a card and changes it, as one step.
    package func create(
        from template: CardTemplate?, isLandscape: Bool, isPrivate: Bool, id: UUID = UUID(),
        then change: (inout Card) throws -> Void
    ) throws -> CardDesign {
        try store.transaction("Created a card") { _ in
            try create(from: template, isLandscape: isLandscape, isPrivate: isPrivate, id: id)
            return try edit(id, change)
        }
    }

    /// Copies a card. The copy shares its photos, which are stored once.
    @discardableResult
    public func duplicate(_ id: Card.ID, as copyID: UUID = UUID()) throws -> CardDesign {
        try store.transaction { transaction in
            let original = try design(id)
            transaction.title = "Duplicated \(original.title.quoted)"
            try add(original, id: copyID, in: transaction)
            return try design(copyID)
        }
    }

    /// Changes a card's name, backgrounds, orientation or privacy. When it turns, its elements move to stay on it.
    @discardableResult
    public func edit(_ id: Card.ID, _ change: (inout Card) throws -> Void) throws -> CardDesign {
        try edit(id, isTyping: false, change)
    }

    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    package func edit(_ id: Card.ID, isTyping: Bool, _ change: (inout Card) throws -> Void) throws -> CardDesign {
        try store.transaction { transaction in
            transaction.isTyping = isTyping
            let old = try design(id)
            var card = old.card
            try change(&card)
            try Card.fields.save(card, to: &card, replacing: old.card)
            try store.settlePrivacy(of: &card, replacing: old.card, named: old.title)
            let new = try old.following(card)
            try transaction.update(id, in: CardStorage.cards) { $0 = new.card }
            try save(new.allElements, in: transaction)
            transaction.title = Self.describeEdit(from: old.card, to: new.card, titled: old.title)
            return try design(id)
        }
    }

    /// Deletes a card with its elements.
    @discardableResult
    public func delete(_ id: Card.ID) throws -> CardDesign {
        try store.transaction { transaction in
            let design = try design(id)
            transaction.title = "Deleted the card \(design.title.quoted)"
            try transaction.removeAll(elements(of: id))
            guard try elements(of: id).count() == 0 else {
                throw Refusal(
                    .conflict,
                    "That card was kept, since it has elements that cannot be read.", remedy: .check)
            }
            try transaction.remove(id, from: CardStorage.cards)
            return design
        }
    }

    package func id(startingWith prefix: String) throws -> Card.ID {
        try store.id(startingWith: prefix, in: CardStorage.cards, noun: "card")
    }

    /// Stores a copy of a design, with its photos, under a new id.
    package func add(_ design: CardDesign, id: UUID, in transaction: StoreTransaction) throws {
        var card = design.card
        card.id = id
        card.pass(to: store.personID)
        try transaction.insert(card, into: CardStorage.cards)
        var ids = try SharedIDs(in: store.whole)
        for (offset, var element) in design.allElements.enumerated() {
            element.id = try ids.id(named: "\(id) \(offset)", in: CardStorage.elements.name)
            element.cardID = id
            try transaction.insert(element, into: CardStorage.elements)
        }
    }

    private static func describeEdit(from old: Card, to new: Card, titled title: String) -> Message {
        if old.isPrivate != new.isPrivate {
            return new.isPrivate ? "Made the card \(title.quoted) private" : "Shared the card \(title.quoted)"
        }
        if old.name != new.name { return "Renamed the card \(title.quoted)" }
        if old.palette != new.palette { return "Changed a card's palette" }
        return old.isLandscape == new.isLandscape ? "Changed a card's background" : "Turned a card"
    }

    /// Stores elements that are there already. One that has not changed is not written.
    func save(_ elements: [CardElement], in transaction: StoreTransaction) throws {
        for element in elements { try transaction.update(element.id, in: CardStorage.elements) { $0 = element } }
    }

    func card(_ id: Card.ID) throws -> Card { try store.record(id, in: CardStorage.cards).found("card") }

    func elements(of card: Card.ID) -> RecordQuery<CardElement> {
        store.query(CardStorage.elements, where: CardStorage.byCard, is: card, inside: card)
    }
}
