import Foundation
import Household
import KeepsakeStore

/// The days that a bank's statement covers and the balances that it gives, or a balance that the user has given.
package struct AccountStatement: Codable, Identifiable, Hashable, Sendable {
    package var id = UUID.unset
    package var accountID = UUID.unset
    /// Nil for the user's own word, which covers no days.
    package var firstDay: Day?
    package var lastDay = Day.epoch
    /// Before the first day.
    package var opening: Money?
    /// After the last day.
    package var closing: Money?
    /// Expenses of the last day that were typed when the closing balance was known already, and so are not in it.
    var laterIDs: [UUID] = []

    package var days: ClosedRange<Day>? { firstDay.map { min($0, lastDay)...lastDay } }
}

extension AccountStatement {
    package init(days: ClosedRange<Day>, opening: Money?, closing: Money?) {
        self.init(id: UUID(), firstDay: days.lowerBound, lastDay: days.upperBound, opening: opening, closing: closing)
    }
}
