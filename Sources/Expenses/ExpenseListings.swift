import Foundation
import Household

// What the command line and the API give. Scripts rely on these fields. Amounts are decimal strings.

package struct ExpenseListing: Listing {
    private let expense: Expense

    package init(_ expense: Expense) { self.expense = expense }

    package static let schemaName = "Expense"
    package static let columns: [Column<ExpenseListing>] =
        [Column("id", \.expense.id)] + Expense.fields.columns(of: \.expense) + [
            Column("chargedCurrency", \.expense.charged?.currency), Column("payee", \.expense.payeeName),
            Column("transferID", \.expense.transferID), Column("bankName", \.expense.match?.bankName),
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

package struct AccountListing: Listing {
    private struct Gap: Listing {
        let gap: AccountSummary.Gap

        static let schemaName = "Gap"
        static let columns: [Column<Gap>] = [
            Column("from", \.gap.days.lowerBound), Column("through", \.gap.days.upperBound),
            Column("difference", \.gap.difference?.decimalText), Column("lacksStatement", \.gap.lacksStatement),
        ]
    }

    private let summary: AccountSummary

    package init(_ summary: AccountSummary) { self.summary = summary }

    /// Nil if there is nothing to hold the balance against.
    private var agrees: Bool? { summary.checkedSince.map { _ in summary.gaps.allSatisfy { $0.difference == nil } } }

    private var basis: String {
        guard summary.knownOn != nil else { return "zero" }
        return summary.isFromBank ? "statement" : "given"
    }

    package static let schemaName = "Account"
    package static let columns: [Column<AccountListing>] =
        [Column("id", \.summary.id)] + Account.fields.columns(of: \.summary.account) + [
            Column("balance", \.summary.balance.decimalText), Column("basis") { $0.basis },
            Column("knownOn", \.summary.knownOn), Column("agrees") { $0.agrees },
            Column("gaps") { $0.summary.gaps.map(Gap.init) }, Column("uncounted", \.summary.uncountedCount),
        ]
}

package struct SetupListing: Encodable, Sendable {
    struct Category: Encodable {
        let name: String
        let budget: String?
        let rollsOver: Bool
    }

    let currency: Currency
    /// This month's, as are those of the categories.
    let budget: String?
    let rollsOver: Bool
    let categories: [Category]
    let types: [String]
    let rules: [ExpenseSetup.Rule]

    package init(_ model: ExpensesModel) throws {
        let setup = try model.setup()
        currency = try model.currency()
        let month = Month(of: model.context.today)
        budget = setup.wholeBudget.amount(in: month)?.decimalText
        rollsOver = setup.wholeBudget.rollsOver
        types = setup.types
        rules = setup.rules
        categories = setup.categories.map { category in
            let budget = category.wholeBudget
            return Category(
                name: category.name, budget: budget.amount(in: month)?.decimalText, rollsOver: budget.rollsOver)
        }
    }
}
