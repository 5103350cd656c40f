import Household
import KeepsakeStore

/// What a view reads without `try`. Each result stays up to date, and has its `error` beside its `value`.
@MainActor
extension CardsModel {
    /// The cards, the newest first.
    public func liveDesigns(limit: Int = 100) -> LiveQuery<[CardDesign]> {
        store.live(placeholder: []) { try self.designs(limit: limit).records }
    }

    /// One card with its elements. It is nil if that was never there.
    public func liveDesign(_ id: Card.ID) -> LiveQuery<CardDesign?> {
        store.live(placeholder: nil) { try self.design(id) }
    }

    /// An element for a form or a gesture to bind to.
    public func editor(ofElement id: CardElement.ID) throws -> Editor<CardElement> {
        try Editor(read: { try self.element(id) }, edit: { change in try self.editElement(id, isTyping: true, change) })
    }
}
