import Household
import KeepsakeStore

extension HouseholdModel {
    static let repairTitle: Message = "Repaired the store"

    /// Mends what breaks the apps' rules, as one step that can be undone. No item, expense, entry or element is lost.
    ///
    /// A list, an exercise, a card or a category that is still in use comes back. Lists or exercises of one name become
    /// one, and a sub-item that cannot be one stands by itself. Who sees a record never changes. It is an owner's right.
    ///
    /// - Returns: What it has changed, in words for the user.
    @discardableResult
    public func repair() throws -> [String] {
        try store.roster().requireOwner(to: "repair the store")
        let (_, repairs) = try merge(Self.repairTitle) { transaction, arrival in
            let violations = try violations()
            guard try !problems(among: violations).isEmpty else { return }
            try mend(violations, in: transaction, arrival: arrival)
        }
        return repairs.map(\.description)
    }

    /// One step for data that arrives whole. Each app then repairs what that has left wrong, and says what it changed.
    package func merge<Value>(
        _ title: Message, _ body: (StoreTransaction, Arrival) throws -> Value
    ) throws -> (value: Value, repairs: [Message]) {
        let arrival = Arrival(in: Self.lists)
        let value = try store.transaction(title, reach: .rights) { _ in
            try store.whole.merge { transaction in
                try body(transaction, arrival)
            } repair: { transaction, changed in
                try mend(changed.violations, in: transaction, arrival: arrival)
            }
        }
        return (value, arrival.repairs)
    }

    func mend(_ violations: [RuleViolation], in transaction: StoreTransaction, arrival: Arrival) throws {
        guard !violations.isEmpty else { return }
        let repair = Repair(violations, in: transaction, of: store, arrival: arrival)
        try repair.mendPeople()
        for app in Self.apps { try app.repair(repair) }
    }
}
