import Foundation
import KeepsakeStore

/// Remembers which entry of which source made which record, so that nothing is imported twice.
///
/// Its lines are records like any other. So they outlive edits and deletes, and are undone with their import.
struct Ledger {
    struct Line: Codable, Identifiable {
        /// A digest of the source, the fingerprint and the occurrence.
        var id = UUID()
        var record = UUID()
    }

    static let lines = ListDefinition("import-ledger", defaults: Line())

    let store: Store
    let source: String
    private var occurrences: [[String]: Int] = [:]

    init(store: Store, source: String) {
        self.store = store
        self.source = source
    }

    /// The line for the next entry with this fingerprint. Two equal entries of one file get two lines.
    mutating func nextLine(for fingerprint: [String]) throws -> Line.ID {
        occurrences[fingerprint, default: 0] += 1
        let parts = [source, String(occurrences[fingerprint, default: 0])] + fingerprint
        let text = try StoredValue.array(parts.map { .string($0.precomposedStringWithCanonicalMapping) }).json()
        return SHA256.digest(of: Data(text)).withUnsafeBytes { UUID(uuid: $0.loadUnaligned(as: uuid_t.self)) }
    }

    func has(_ line: Line.ID) throws -> Bool { try store.contains(line, in: Self.lines) }

    func record(of line: Line.ID) throws -> UUID? { try store.record(line, in: Self.lines)?.record }

    func note(_ line: Line.ID, made record: UUID, in transaction: StoreTransaction) throws {
        if try has(line) {
            try transaction.update(line, in: Self.lines) { $0.record = record }
        } else {
            try transaction.insert(Line(id: line, record: record), into: Self.lines)
        }
    }
}
