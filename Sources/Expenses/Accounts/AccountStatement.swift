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

    /// Its ``DayBalance``s as JSON. They are many, and are read only to find where a difference starts.
    var dayBalances: Blob?

    package var days: ClosedRange<Day>? { firstDay.map { min($0, lastDay)...lastDay } }
}

/// What a running balance says of the end of one day.
package struct DayBalance: Codable, Sendable {
    package let day: Day
    let units: Int64

    package init(day: Day, balance: Money) {
        self.day = day
        units = balance.minorUnits
    }
}

extension AccountStatement {
    package init(days: ClosedRange<Day>, opening: Money?, closing: Money?) {
        self.init(id: UUID(), firstDay: days.lowerBound, lastDay: days.upperBound, opening: opening, closing: closing)
    }

    package mutating func keep(_ balances: [DayBalance]) throws {
        // With sorted fields, so that two computers make one blob of one statement.
        dayBalances = balances.isEmpty ? nil : Blob(Data(try StoredValue(encoding: balances).json()))
    }
}
