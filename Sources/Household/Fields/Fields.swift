/// All the fields of one kind of record, in the order of its properties. They are read and shown in that order.
package struct Fields<Record, Draft>: Sendable {
    private let all: [Field<Record, Draft>]
    private let byStoredName: [String: [Field<Record, Draft>]]

    /// Asks for the fields of each stored property.
    ///
    /// Give it a `switch` over the record's `CodingKeys`: a property that has been forgotten then does not compile.
    package init<Key: CodingKey>(of record: Record, _ fields: (Key) -> [Field<Record, Draft>]) {
        let keys = Mirror(reflecting: record).children.compactMap { $0.label.flatMap(Key.init(stringValue:)) }
        let groups = keys.map { ($0.stringValue, fields($0)) }
        all = groups.flatMap(\.1)
        byStoredName = Dictionary(groups) { first, _ in first }
    }

    /// Those that show one stored property.
    func storing(_ name: String) -> [Field<Record, Draft>] { byStoredName[name, default: []] }

    package var parameters: [Parameter] { all.map(\.parameter) }

    package var columns: [Column<Record>] { all.compactMap(\.column) }

    /// Reads what was typed into a draft. A field that has no text keeps its value.
    package func parse(_ texts: [String: String], into draft: inout Draft, for store: ScopedStore) throws {
        let typed = TypedFields(texts: texts, store: store)
        for field in all {
            if let text = texts[field.parameter.key] { try field.parse(text, &draft, typed) }
        }
    }

    /// The texts from which ``parse(_:into:for:)`` reads the same draft back.
    package func texts(of draft: Draft, for store: ScopedStore) throws -> [String: String] {
        var texts: [String: String] = [:]
        for field in all { texts[field.parameter.key] = try field.text(draft, store) }
        return texts
    }

    package func load(_ record: Record, into draft: inout Draft) {
        for field in all { field.load(record, &draft) }
    }

    /// Gives a record a draft's values, each within its field's limits.
    ///
    /// - Parameter old: The record as it is stored. A value that it has is let through, whatever brought it there.
    package func save(_ draft: Draft, to record: inout Record, replacing old: Record?) throws {
        for field in all { try field.save(draft, &record, old) }
    }
}
