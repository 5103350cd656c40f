import Foundation
import Household

package struct PairingListing: Listing {
    private let pairing: Pairing

    package init(_ pairing: Pairing) { self.pairing = pairing }

    package static let schemaName = "Offer"
    package static let columns: [Column<PairingListing>] = [
        Column("id", \.pairing.id), Column("kind", \.pairing.kind.rawValue),
        Column("first") { ExpenseListing($0.pairing.first) }, Column("second") { ExpenseListing($0.pairing.second) },
    ]
}

package struct ReviewListing: Encodable, Sendable {
    struct Payee: Encodable {
        let name: String
        let count: Int
        let suggestion: String?
    }

    let offers: [PairingListing]
    let payees: [Payee]

    package init(offers: [Pairing], payees: [UnsortedPayee]) {
        self.offers = offers.map(PairingListing.init)
        self.payees = payees.map { Payee(name: $0.name, count: $0.count, suggestion: $0.suggestion) }
    }
}
