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
    /// The name of its category, if it has one.
    public internal(set) var category: String?
    /// Personal, Business, or one of the user's own.
    public internal(set) var type = "Personal"
    /// What it means for the month's spending.
    public internal(set) var kind = Kind.spending
    /// The day on which it happened.
    public internal(set) var date = Day.epoch
    /// Positive if it was spent, and negative if it was received.
    public internal(set) var amount = Money(minorUnits: 0, currency: Currency(rawValue: "USD"))
    /// The user's remarks.
    public internal(set) var note = ""

    /// The style of its row.
    public var size: Size {
        switch abs(amount.decimal) {
        case ..<10: .small
        case ..<100: .medium
        default: .large
        }
    }

    /// Whether it goes into the month's spending.
    public var isSpending: Bool { kind == .spending || kind == .refund }
}

extension Expense {
    package static let fields = Fields(of: Expense(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Expense, ExpenseDraft>] {
        switch key {
        case .id: []
        case .name: [Field("name", \.name, draft: \.name, as: .text, label: "Name", help: "What it was for")]
        case .category:
            [
                Field(
                    "category", \.category, draft: \.category, as: .category, label: "Category",
                    help: "The category. In a command, - stands for none")
            ]
        case .type:
            [
                Field(
                    "type", \.type, draft: \.type, as: .text, label: "Type",
                    help: "Personal, Business, or one of your own")
            ]
        case .kind: [Field("kind", \.kind, draft: \.kind, as: .choice(of: "kind"), label: "Kind", help: "The kind")]
        case .date:
            [Field("date", \.date, draft: \.date, as: .day, label: "Date", help: "YYYY-MM-DD, today or yesterday")]
        case .amount:
            [
                Field(
                    "currency", \.amount, draft: \.amount, as: .currency, label: "Currency",
                    help: "A currency's code, such as EUR"),
                Field(
                    "amount", \.amount, draft: \.amount, as: .amount, label: "Amount",
                    help: "Such as 4.50 or 4,50. A negative one is a refund"),
            ]
        case .note: [Field("note", \.note, draft: \.note, as: .note, label: "Note", help: "A remark")]
        }
    }
}

extension Expense.Kind: Labeled {
    package var label: Message {
        switch self {
        case .spending: "Spending"
        case .refund: "Refund"
        case .income: "Income"
        case .transfer: "Transfer"
        }
    }
}
