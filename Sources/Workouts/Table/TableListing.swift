import Foundation
import Household

package struct TableListing: Listing {
    private let table: SetTable

    package init(_ table: SetTable) { self.table = table }

    package static let schemaName = "SetTable"
    package static let columns: [Column<TableListing>] = [
        Column("id", \.table.id), Column("name", \.table.name), Column("routineID", \.table.routineID),
        Column("startedAt", \.table.startedAt?.timeIntervalSince1970), Column("blocks", \.table.blocks),
    ]
}
