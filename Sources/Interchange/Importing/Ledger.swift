import Foundation
import Household
import KeepsakeStore

/// Remembers which entry of which source made which record, so that nothing is imported twice. Payments have
/// ``PaymentLedger``.
///
/// Its lines are records like any other. So they outlive edits and deletes, and are undone with their import.
struct Ledger {
    struct Line: Codable, Identifiable {
        /// A digest of the source, the fingerprint and the occurrence.
        var id = UUID.unset
        var record = UUID.unset
        /// Set once the record has all that its entry holds. What it lacks after that, the user has removed.
        var isWhole: Bool?
    }

    /// What the store knows of a file's record.
    struct Entry {
        let offset: Int
        /// The file's id for it, if the store has that record, or else if it is free to use.
        var storedID: UUID?
        var freeID: UUID?
        var line = Line.ID.unset
        var isInLedger = false

        var isRepeat: Bool { isInLedger || storedID != nil }
    }

    static let lines = ListDefinition("import-ledger", defaults: Line())

    let store: Store
    /// Who imports, where it matters: in a household with people, of records that not everyone sees.
    private var asker: ScopedStore?
    /// By the line of a fingerprint's first occurrence.
    private var occurrences: [Line.ID: Int] = [:]
    private var seenIDs: Set<UUID> = []

    init(store: Store) { self.store = store }

    init(for asker: ScopedStore) throws {
        store = asker.whole
        if try asker.hasPeople() { self.asker = asker }
    }

    /// The line that remembers where a group's records went.
    mutating func line(of group: ImportPlan.Group, from source: String) throws -> Line.ID {
        let line = try nextLine(for: ["container", group.title], from: source)
        if let asker, try group.isPrivate(asker) { return Self.line(line, of: asker) }
        return try own(line, of: group.kind, in: group.kind.containerList, isPrivate: false)
    }

    mutating func match(_ group: ImportPlan.Group, from source: String, afterEach: () -> Void) throws -> [Entry] {
        var entries = try group.records.enumerated().map { offset, record in
            guard let id = record.ownID, seenIDs.insert(id).inserted else { return Entry(offset: offset) }
            guard try isStored(id, in: group.kind.list) else { return Entry(offset: offset, freeID: id) }
            return try isHidden(id, in: group.kind.list) ? Entry(offset: offset) : Entry(offset: offset, storedID: id)
        }
        let isPrivate = try asker.map(group.isPrivate) == true
        // Of equal entries, those known by their ids are the earlier occurrences, wherever they stand.
        let known = entries.indices.filter { entries[$0].storedID != nil }
        for offset in known + entries.indices.filter({ entries[$0].storedID == nil }) {
            let record = group.records[offset]
            let line = try nextLine(for: ["record", group.title] + record.fingerprint, from: source)
            entries[offset].line = try own(line, of: group.kind, in: group.kind.list, isPrivate: isPrivate)
            entries[offset].isInLedger = try has(entries[offset].line)
            afterEach()
        }
        return entries
    }

    /// What one person imports for themselves has lines of their own, and is no repeat for another.
    ///
    /// - Parameter isPrivate: Whether a new record would go into a private container.
    private func own(_ line: Line.ID, of kind: ImportPlan.Kind, in list: String?, isPrivate: Bool) throws -> Line.ID {
        guard let asker, !kind.isPersonal || asker.ownMark != nil else { return line }
        let own = Self.line(line, of: asker)
        if try kind.isPersonal || has(own) { return own }
        guard let id = try record(of: line) else { return isPrivate ? own : line }
        return try isStored(id, in: list) && isHidden(id, in: list) ? own : line
    }

    private static func line(_ shared: Line.ID, of asker: ScopedStore) -> Line.ID {
        UUID(digestOf: Data("\(shared) \(asker.personID)".utf8))
    }

    private func isStored(_ id: UUID, in list: String?) throws -> Bool {
        try list.map { try store.contains(key: .string(id.uuidString), in: $0) } == true
    }

    private func isHidden(_ id: UUID, in list: String?) throws -> Bool {
        guard let asker, let list else { return false }
        return try !asker.sees(RecordName(list: list, id: id))
    }

    /// The line for the next entry with this fingerprint. Two equal entries of one file get two lines.
    mutating func nextLine(for fingerprint: [String], from source: String) throws -> Line.ID {
        func line(ofOccurrence number: Int) throws -> Line.ID {
            let parts = ([source, String(number)] + fingerprint).map { part in
                StoredValue.string(
                    part.isASCII ? part : part.precomposedStringWithCanonicalMapping)
            }
            return UUID(digestOf: Data(try StoredValue.array(parts).json()))
        }
        let first = try line(ofOccurrence: 1)
        let occurrence = occurrences[first, default: 0] + 1
        occurrences[first] = occurrence
        return occurrence == 1 ? first : try line(ofOccurrence: occurrence)
    }

    func has(_ line: Line.ID) throws -> Bool { try store.contains(line, in: Self.lines) }

    func record(of line: Line.ID) throws -> UUID? { try store.record(line, in: Self.lines)?.record }

    func add(_ line: Line.ID, made record: UUID, isWhole: Bool = false, in transaction: StoreTransaction) throws {
        try transaction.insert(Line(id: line, record: record, isWhole: isWhole ? true : nil), into: Self.lines)
    }

    /// Completes the record of a line that an earlier release wrote, once. Returns whether it lacked anything.
    func complete(
        _ id: Line.ID, with record: ImportPlan.Record, for asker: ScopedStore, in transaction: StoreTransaction?
    ) throws -> Bool {
        guard let complete = record.complete, let line = try store.record(id, in: Self.lines), line.isWhole == nil,
            try complete(asker, transaction, line.record)
        else { return false }
        try transaction?.update(id, in: Self.lines) { $0.isWhole = true }
        return true
    }

    func note(_ line: Line.ID, made record: UUID, in transaction: StoreTransaction) throws {
        guard try has(line) else { return try add(line, made: record, in: transaction) }
        try transaction.update(line, in: Self.lines) { $0.record = record }
    }
}
