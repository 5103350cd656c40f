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
    /// By the line of a fingerprint's first occurrence.
    private var occurrences: [Line.ID: Int] = [:]
    private var seenIDs: Set<UUID> = []

    init(store: Store) { self.store = store }

    mutating func match(_ group: ImportPlan.Group, from source: String, afterEach: () -> Void) throws -> [Entry] {
        var entries = try group.records.enumerated().map { offset, record in
            guard let id = record.ownID, seenIDs.insert(id).inserted else { return Entry(offset: offset) }
            return try group.kind.isStored(store, id)
                ? Entry(offset: offset, storedID: id) : Entry(offset: offset, freeID: id)
        }
        // Of equal entries, those known by their ids are the earlier occurrences, wherever they stand.
        let known = entries.indices.filter { entries[$0].storedID != nil }
        for offset in known + entries.indices.filter({ entries[$0].storedID == nil }) {
            let record = group.records[offset]
            entries[offset].line = try nextLine(
                for: ["record", group.title] + record.fingerprint, from: source)
            entries[offset].isInLedger = try has(entries[offset].line)
            afterEach()
        }
        return entries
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

    func add(_ line: Line.ID, made record: UUID, in transaction: StoreTransaction) throws {
        try transaction.insert(Line(id: line, record: record), into: Self.lines)
    }

    func note(_ line: Line.ID, made record: UUID, in transaction: StoreTransaction) throws {
        guard try has(line) else { return try add(line, made: record, in: transaction) }
        try transaction.update(line, in: Self.lines) { $0.record = record }
    }
}
