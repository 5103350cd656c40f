import Foundation
import Household
import KeepsakeStore

/// Money that was spent, received or moved.
public struct Expense: Codable, Identifiable, Hashable, Sendable {
    /// What an amount means for the month's spending.
    public enum Kind: String, Codable, CaseIterable, Sendable {
        /// It counts as spending.
        case spending
        /// It lowers the spending of its category.
        case refund
        /// Money received, which is no spending.
        case income
        /// Money moved between one's own accounts, which is no spending.
        case transfer
    }

    /// The three styles of a row, by the size of its amount.
    public enum Size: String, Sendable {
        /// Under 10.
        case small
        /// Under 100.
        case medium
        /// 100 or more.
        case large
    }

    /// The expense's id, which never changes.
    public internal(set) var id = UUID.unset
    /// What it was for.
    public internal(set) var name = ""
    /// Positive if it was spent, and negative if it was received.
    public internal(set) var amount = Money(minorUnits: 0, currency: Currency(rawValue: "USD"))
    /// What it means for the month's spending.
    public internal(set) var kind = Kind.spending
    /// Personal, Business, or one of the user's own.
    public internal(set) var type = "Personal"
    /// The day on which it happened.
    public internal(set) var date = Day.epoch
    /// The name of its category, if it has one.
    public internal(set) var category: String?
    /// The user's remarks.
    public internal(set) var note = ""

    /// The style of its row.
    public var size: Size { abs(amount.decimal) < 10 ? .small : abs(amount.decimal) < 100 ? .medium : .large }

    /// Whether it goes into the month's spending.
    public var isSpending: Bool { kind == .spending || kind == .refund }

    /// The amount as it is typed: the kind gives the direction of all but a transfer.
    package var typedAmount: Money { kind == .transfer ? amount : amount.magnitude }
}
