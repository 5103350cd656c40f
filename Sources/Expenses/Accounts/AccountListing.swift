import Foundation
import Household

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
