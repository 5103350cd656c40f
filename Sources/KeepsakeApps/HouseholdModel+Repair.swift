import Household
import KeepsakeStore

extension HouseholdModel {
    /// Mends what breaks the apps' rules, as one step that can be undone. Nothing that the user wrote is lost.
    ///
    /// A list, an exercise, a card or a category that is still in use comes back. Lists or exercises of one name become
    /// one, and a sub-item that cannot be one stands by itself.
    ///
    /// - Returns: What was wrong.
    @discardableResult
    public func repair() throws -> [CheckReport.Problem] {
        try merge("Repaired the store") { transaction, leftOut in
            let problems = try problems()
            guard !problems.isEmpty else { return [] }
            let violations = try Self.lists.flatMap { try store.whole.violations(in: $0.definition) }
            try mend(violations, in: transaction, leftOut: leftOut)
            return problems
        }
    }

    /// One step for data that arrives whole. Each app then repairs what that has left wrong.
    package func merge<Value>(
        _ title: Message, _ body: (StoreTransaction, LeftOutRecords) throws -> Value
    ) throws -> Value {
        let leftOut = LeftOutRecords(of: Self.lists)
        return try store.whole.merge { transaction in
            transaction.title = title
            return try body(transaction, leftOut)
        } repair: { transaction, changed in
            try mend(changed.violations, in: transaction, leftOut: leftOut)
        }
    }

    private func mend(_ violations: [RuleViolation], in transaction: StoreTransaction, leftOut: LeftOutRecords) throws {
        guard !violations.isEmpty else { return }
        let repair = Repair(violations, in: transaction, of: store.whole, leftOut: leftOut)
        for app in Self.apps { try app.repair(repair) }
    }
}
