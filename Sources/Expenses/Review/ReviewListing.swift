import Foundation
import Household

package struct PairingListing: Listing {
    let pairing: Pairing
    let roster: Roster

    package static let schemaName = "Offer"
    package static let columns: [Column<PairingListing>] = [
        Column("id", \.pairing.id), Column("kind", \.pairing.kind.rawValue),
        Column("first") { ExpenseListing($0.pairing.first, among: $0.roster) },
        Column("second") { ExpenseListing($0.pairing.second, among: $0.roster) },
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

    package init(offers: [Pairing], payees: [UnsortedPayee], among roster: Roster) {
        self.offers = offers.map { PairingListing(pairing: $0, roster: roster) }
        self.payees = payees.map { Payee(name: $0.name, count: $0.count, suggestion: $0.suggestion) }
    }
}
