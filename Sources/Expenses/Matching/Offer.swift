import Foundation
import Household
import KeepsakeStore

/// Two expenses that are likely to be one payment. It stays when it is declined, so that it is never made again.
struct Offer: Codable, Identifiable {
    static let list = ListDefinition("expense-offers", defaults: Offer()).indexed(by: \.isDeclined).mergingQuietly()

    var id = UUID.unset
    var isTransfer = false
    /// No rule holds these, since an offer must never stand in the way of an undo. One that is stale is not shown.
    var firstID = UUID.unset
    var secondID = UUID.unset
    var isDeclined = false

    /// The same for both orders.
    static func id(of first: Expense, _ second: Expense) -> UUID {
        UUID(digestOf: Data([first.id.uuidString, second.id.uuidString].sorted().joined().utf8))
    }
}

extension Offer {
    init(_ kind: Pairing.Kind, _ first: Expense, _ second: Expense) {
        self.init(id: Self.id(of: first, second), isTransfer: kind == .transfer, firstID: first.id, secondID: second.id)
    }

    /// One that is there stays as it is, since it may have been declined.
    func insertIfNew(in transaction: StoreTransaction, of store: Store) throws {
        if try !store.contains(id, in: Self.list) { try transaction.insert(self, into: Self.list) }
    }
}

/// Two expenses that are, or may be, one payment.
public struct Pairing: Identifiable, Hashable, Sendable {
    /// How two expenses can be one payment.
    public enum Kind: String, Sendable {
        /// One was typed or imported earlier, and the other is the bank's row for it.
        case match
        /// They are the two sides of a transfer.
        case transfer
    }

    /// The same whenever these two expenses are paired.
    public var id: UUID { Offer.id(of: first, second) }
    /// How they are one.
    public let kind: Kind
    /// The typed expense, or the side that leaves.
    public let first: Expense
    /// The bank's row, or the side that arrives.
    public let second: Expense

    /// Whether both are still as they were when they were offered, as far as it matters.
    var isPossible: Bool {
        guard kind == .match else {
            let areFree = first.transferID == nil && second.transferID == nil
            return areFree && first.account != second.account && first.amount == second.amount.negated
        }
        let amountsAgree = first.amount.currency != second.amount.currency || first.amount == second.amount
        return (first.isImported != true || first.account == second.account) && second.match == nil && amountsAgree
    }

    package var question: Message {
        kind == .match ? "Are these the same payment?" : "Is this a transfer between your accounts?"
    }
}

extension Expense {
    /// "Tesco, £4.50 out, 5 Jan 2027, Card".
    package func brief(in context: DeviceContext) -> Message {
        let size = amount.magnitude.formatted(in: context.locale)
        let money: Message = amount.minorUnits < 0 ? "\(size) in" : "\(size) out"
        let rest = [date.withYear(in: context), account].map { $0.map(Message.init(verbatim:)) }
        return Message(joining: [name.quoted, money] + rest, separator: ", ")
    }
}
