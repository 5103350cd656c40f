import Foundation
import KeepsakeStore

/// How cards lie in the store. The names are part of the stored format.
package enum CardStorage {
    package static let cards = ListDefinition("cards", defaults: Card())
    package static let elements = ListDefinition("card-elements", defaults: CardElement()).indexed(by: byCard)
        .searchable { [$0.text] }

    static let byCard = RecordIndex<CardElement, UUID>("card") { $0.cardID }
}
