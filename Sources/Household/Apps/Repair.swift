import Foundation
import KeepsakeStore

/// What is wrong after data has arrived whole, and the means to mend it.
package struct Repair {
    /// All that is stored, as the transaction has left it so far.
    package let store: Store
    package let transaction: StoreTransaction
    package let violations: [RuleViolation]

    private let asker: ScopedStore
    private let arrival: Arrival

    package init(
        _ violations: [RuleViolation], in transaction: StoreTransaction, of store: ScopedStore, arrival: Arrival
    ) {
        self.violations = violations
        self.transaction = transaction
        self.store = store.whole
        asker = store
        self.arrival = arrival
    }

    /// Tells the user of a change, since none is made in silence.
    package func note(_ change: Message) { arrival.repairs.append(change) }

    /// The same for a record that may be out of the user's sight.
    package func note(_ change: Message, about record: some Storable) throws {
        note(try asker.sees(record) ? change : "Mended a record that is another person's own.")
    }

    /// A stand-in that is seen by whoever saw the record that is lost, as far as the history can tell.
    ///
    /// Where it cannot, only the first person has seen what the record held, and so they alone see the stand-in.
    package func asPrivateAsLost<Record: Concealable>(
        _ standIn: Record, in list: ListDefinition<Record>
    ) throws -> Record {
        let roster = try asker.roster()
        var screen = StepScreen(for: asker)
        var standIn = standIn
        switch try screen.lastAudience(of: RecordName(list: list.name, id: standIn.id), in: transaction) {
        case .person(let id) where roster.has(id):
            standIn.setPrivate(true)
            standIn.pass(to: id)
        case let audience:
            standIn.setPrivate(audience != .everyone && roster.hasSeveral)
            standIn.pass(to: roster.firstID)
        }
        return standIn
    }

    /// The records of a list that break a rule. An earlier part of the repair may have mended some of them.
    package func offenders<Record>(in list: ListDefinition<Record>) -> [Record.ID] {
        violations.compactMap { $0.id(in: list) }.distinct(by: \.self)
    }

    /// The records of a list that others refer to, though they are not there.
    package func missing<Record>(from list: ListDefinition<Record>) -> [Record.ID] {
        violations.filter { $0.kind == .reference }.compactMap { $0.otherID(in: list) }
    }

    /// Puts containers back: as the arriving data has them, else as they were deleted on any computer, else as stand-ins.
    ///
    /// - Parameter phrase: What to call one, such as "the list “Trip”".
    package func bringBack<Record>(
        _ ids: [UUID], to list: ListDefinition<Record>, standIn: (_ id: UUID) throws -> Record,
        phrase: (Record) -> Message
    ) throws where Record.ID == UUID {
        let missing = try ids.distinct(by: \.self).filter { try !store.contains($0, in: list) }
        guard !missing.isEmpty else { return }
        let deleted = Dictionary(grouping: try store.deletedRecords(of: list), by: \.id)
        for id in missing {
            if let entry = arrival.entry(id, of: list.name) {
                try transaction.load(entry)
            } else if try !transaction.bringBackSynced(id, to: list) {
                try transaction.insert(deleted[id]?.first ?? standIn(id), into: list)
            }
            guard let record = store.readable(id, in: list) else { continue }
            try note("Brought back \(phrase(record)), which is in use.", about: record)
        }
    }
}

extension UUID {
    /// Enough of an id to tell it from the others, as a rule.
    package var short: String { uuidString.prefix(8).lowercased() }
}
