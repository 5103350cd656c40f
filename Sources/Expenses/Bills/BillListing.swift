import Foundation
import Household

package struct BillListing: Listing {
    private let status: BillStatus

    package init(_ status: BillStatus) { self.status = status }

    package static let schemaName = "Bill"
    package static let columns: [Column<BillListing>] =
        [Column("id", \.status.id)] + Bill.fields.columns(of: \.status.bill) + [
            Column("next", \.status.next), Column("expected", \.status.expected.decimalText),
            Column("lastPaymentID", \.status.lastPayment?.id), Column("lastPaid", \.status.lastPayment?.date),
            Column("oldPrice", \.status.priceChange?.old.decimalText),
            Column("priceChanged", \.status.priceChange?.payment.date),
        ]
}
