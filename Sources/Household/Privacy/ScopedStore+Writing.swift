import Foundation
import KeepsakeStore

extension ScopedStore {
    /// How far a transaction may reach.
    package enum Reach: Sendable {
        /// To what the asker sees.
        case sight
        /// For an owner, to all that is stored. The step's name must then tell of no record.
        case rights
    }

    /// Set inside a transaction whose changes will be checked, so that those within it need not be.
    @TaskLocal private static var isChecked = false

    /// One step of this device. Inside another transaction, the title counts only if that one has none.
    @discardableResult
    package func transaction<Value>(
        _ title: Message? = nil, reach: Reach = .sight, _ body: (StoreTransaction) throws -> Value
    ) throws -> Value {
        try whole.transaction { transaction in
            if let title { transaction.title = title }
            return try keeping(within: reach, in: transaction) { try body(transaction) }
        }
    }

    @discardableResult
    package func change<Value: Equatable, Result>(
        _ setting: Setting<Value>, step title: Message? = nil, _ edit: (inout Value) throws -> Result
    ) throws -> Result {
        try transaction(title) { _ in try whole.change(setting, edit) }
    }

    /// Runs `body`, and refuses if it has changed what the asker may not. An action need not have thought of that.
    private func keeping<Value>(
        within reach: Reach, in transaction: StoreTransaction, _ body: () throws -> Value
    ) throws -> Value {
        guard !Self.isChecked else { return try body() }
        return try Self.$isChecked.withValue(true) {
            let before = try roster()
            guard !before.all.isEmpty, reach == .sight || !before.isAskerOwner else { return try body() }
            let watched = Set(lists.filter { $0.value.privacy != nil }.keys).union([Person.list.name])
            let (value, changes) = try transaction.watching(watched, body)
            try checkPeople(changedBy: changes, from: before)
            var trail = Trail(in: self)
            trail.goBack(over: changes)
            for change in changes where try trail.sightings(of: change.record).contains(false) {
                throw Refusal(.forbidden, "Nothing was changed, since that would change what is another person's own.")
            }
            return value
        }
    }

    /// A member may change only their own preferences.
    private func checkPeople(changedBy changes: [StoredChange], from before: Roster) throws {
        let changed = changes.map(\.record).filter { $0.list == Person.list.name }
        guard !changed.isEmpty else { return }
        let isStillMember = try roster().asker?.isOwner == false
        if isStillMember, changed.allSatisfy({ $0.id == personID }) { return }
        try before.requireOwner(to: "add, change or remove other people, or change roles")
    }
}
