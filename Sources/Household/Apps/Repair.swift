import Foundation
import KeepsakeStore

/// What is wrong after data has arrived whole, and the means to mend it.
package struct Repair {
    /// All that is stored, as the transaction has left it so far.
    package let store: Store
    package let transaction: StoreTransaction
    package let violations: [RuleViolation]

    private let leftOut: LeftOutRecords

    package init(
        _ violations: [RuleViolation], in transaction: StoreTransaction, of store: Store, leftOut: LeftOutRecords
    ) {
        self.violations = violations
        self.transaction = transaction
        self.store = store
        self.leftOut = leftOut
    }

    /// The records of a list that break a rule. An earlier part of the repair may have mended some of them.
    package func offenders<Record>(in list: ListDefinition<Record>) -> [Record.ID] {
        violations.compactMap { $0.id(in: list) }.distinct(by: \.self)
    }

    /// The records of a list that others refer to, though they are not there.
    package func missing<Record>(from list: ListDefinition<Record>) -> [Record.ID] {
        violations.filter { $0.kind == .reference }.compactMap { $0.otherID(in: list) }
    }

    /// Puts containers back: as the arriving data has them, else as they were deleted, else as stand-ins.
    package func bringBack<Record>(
        _ ids: [UUID], to list: ListDefinition<Record>, standIn: (_ id: UUID) -> Record
    ) throws where Record.ID == UUID {
        let missing = try ids.distinct(by: \.self).filter { try !store.contains($0, in: list) }
        guard !missing.isEmpty else { return }
        let deleted = Dictionary(grouping: try store.deletedRecords(of: list), by: \.id)
        for id in missing {
            if let entry = leftOut.entry(id, of: list.name) {
                try transaction.load(entry)
            } else {
                try transaction.insert(deleted[id]?.first ?? standIn(id), into: list)
            }
        }
    }
}

/// The containers that an import has passed over, since they were imported before and deleted since.
package final class LeftOutRecords {
    private let containers: Set<String>
    private var entries: [String: [UUID: DumpEntry]] = [:]

    package init(of lists: [AppList]) { containers = Set(lists.filter(\.isContainer).map(\.definition.name)) }

    package func add(_ entry: DumpEntry) {
        guard case .record(let list, let key, _) = entry, containers.contains(list) else { return }
        if let id = key.stringValue.flatMap(UUID.init(uuidString:)) { entries[list, default: [:]][id] = entry }
    }

    fileprivate func entry(_ id: UUID, of list: String) -> DumpEntry? { entries[list]?[id] }
}

extension UUID {
    /// Enough of an id to tell it from the others, as a rule.
    package var short: String { uuidString.prefix(8).lowercased() }
}
