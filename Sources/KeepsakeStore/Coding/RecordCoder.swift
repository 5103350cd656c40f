import Foundation

/// What a list can hold: a plain `Codable` value with an id.
public typealias Storable = Codable & Identifiable & Sendable

/// Turns one type's records into stored values and back. Every storage uses it.
struct RecordCoder<Record: Storable>: Sendable {
    let defaults: Record
    private let dialect: Dialect
    private let encodedDefaults: StoredValue

    /// Throws if records of this type would not come back as they were stored.
    init(defaults: Record, dialect: Dialect = .json) throws {
        self.defaults = defaults
        self.dialect = dialect
        let copy: Record
        do {
            encodedDefaults = try StoredValue(encoding: defaults, dialect: dialect)
            copy = try encodedDefaults.decode(Record.self)
        } catch {
            throw Self.invalid(error)
        }
        _ = try RecordKey(defaults.id)
        guard copy.id == defaults.id else {
            throw StoreError(
                .invalidModel,
                "\(Record.self) gets a new id each time it is decoded. Codable skips a constant that has an initial "
                    + "value, so write `var id = UUID()` in place of `let id = UUID()`, and keep id in any CodingKeys.")
        }
    }

    /// - Parameter keep: Is given the blobs that the record refers to.
    func encode(_ record: Record, keep: ([Blob]) throws -> Void = { _ in }) throws -> StoredValue {
        do {
            let session = ValueEncoder.Session(dialect: dialect)
            let value = try ValueEncoder(session: session, codingPath: []).encoded(record)
            try keep(session.blobs)
            return value
        } catch {
            throw Self.invalid(error)
        }
    }

    /// - Throws: A ``CodingProblem``.
    func decode(_ value: StoredValue) throws -> Record {
        try value.decode(Record.self, defaults: encodedDefaults)
    }

    /// The record in a stored value, which must have the id that it was saved under.
    func record(in value: StoredValue, under key: RecordKey) throws -> Record {
        let record = try decode(value)
        guard try RecordKey(record.id) == key else {
            throw CodingProblem(field: "id", "is not the one that the record was saved under")
        }
        return record
    }

    /// `stored` with the edit from `old` to `new` made in it, and the record that this gives. Nil if nothing changes.
    func applyEdit(
        from old: Record, to new: Record, in stored: StoredValue, keep: ([Blob]) throws -> Void
    ) throws -> (StoredValue, Record)? {
        guard old.id == new.id else {
            throw StoreError(.misuse, "An edit cannot change a record's id. Remove the record and insert another.")
        }
        var known: Set<Blob> = []
        let before = try encode(old) { known = Set($0) }
        let after = try encode(new) { try keep($0.filter { $0.data != nil || !known.contains($0) }) }
        guard before != after else { return nil }
        let merged = stored.applyingEdit(from: before, to: after)
        guard merged != stored else { return nil }
        do {
            return (merged, try decode(merged))
        } catch {
            throw Self.invalid(error)
        }
    }

    static func invalid(_ error: any Error) -> StoreError {
        error as? StoreError
            ?? StoreError(.invalidModel, "This \(Record.self) cannot be stored: \(CodingProblem(error)).")
    }
}

extension StoredValue {
    /// The JSON of a record that is to be stored.
    func recordBody() throws -> [UInt8] {
        do {
            return try json()
        } catch {
            throw StoreError(.invalidModel, "This record cannot be stored: \(CodingProblem(error)).")
        }
    }
}
