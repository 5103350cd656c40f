import Foundation
import Household
import KeepsakeStore

/// How cards lie in the store, and what holds of them on every way in. The names are part of the stored format.
package enum CardStorage {
    package static let cards = ListDefinition("cards", defaults: Card())
        .belonging(to: Person.list, by: \.makerID, onDelete: .refuse)
        .merging(together: \.makerID, \.privateTo)
        .searchable { [$0.name] }
    /// Deleting a card deletes its elements one by one, so that none goes that cannot be read.
    package static let elements = ListDefinition("card-elements", defaults: CardElement())
        .belonging(to: cards, by: \.cardID, onDelete: .refuse)
        .merging(together: \.photo, \.crop, \.sticker)
        .indexed(by: byCard)
        .searchable { [$0.text] }

    static let byCard = RecordIndex<CardElement, UUID>("card") { $0.cardID }
}
