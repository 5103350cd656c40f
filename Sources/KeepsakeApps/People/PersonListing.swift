import Foundation
import Household

package struct PersonListing: Listing {
    let person: Person
    let isCurrent: Bool

    package static let schemaName = "Person"
    package static let columns: [Column<PersonListing>] =
        [Column("id", \.person.id), Column("isOwner", \.person.isOwner), Column("isCurrent", \.isCurrent)]
        + Person.fields.columns(of: \.person)
}
