import Foundation
import Household

// What the command line and the API give. Scripts rely on these fields. Amounts are decimal strings.

package struct ExpenseListing: Listing {
    private let expense: Expense
    private let payer: String?

    package init(_ expense: Expense, among roster: Roster) {
        self.expense = expense
        payer = roster[expense.payerID]?.name
    }

    package static let schemaName = "Expense"
    package static let columns: [Column<ExpenseListing>] =
        [Column("id", \.expense.id)] + Expense.fields.columns(of: \.expense) + [
            Column("chargedCurrency", \.expense.charged?.currency), Column("payee", \.expense.payeeName),
            Column("paidBy", \.payer), Column("transferID", \.expense.transferID),
            Column("bankName", \.expense.match?.bankName),
            Column("splits") { $0.expense.isSplit ? $0.expense.parts.map(PartListing.init) : [] },
            Column("receipts") { $0.expense.receipts.map(ReceiptListing.init) },
        ]
}

struct PartListing: Listing {
    let part: Expense.Part

    static let schemaName = "Part"
    static let columns: [Column<PartListing>] = [
        Column("category", \.part.category), Column("amount", \.part.amount.decimalText),
    ]
}

struct ReceiptListing: Listing {
    let receipt: Expense.Receipt

    static let schemaName = "Receipt"
    static let columns: [Column<ReceiptListing>] = [
        Column("id", \.receipt.id), Column("name", \.receipt.name), Column("mediaType", \.receipt.mediaType),
    ]
}
