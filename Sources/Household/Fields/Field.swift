import KeepsakeStore

/// A field of a record that people fill in, declared once for every view.
package struct Field<Record, Draft>: Sendable {
    package let parameter: Parameter

    let parse: @Sendable (String, inout Draft, TypedFields) throws -> Void
    let text: @Sendable (Draft, ScopedStore) throws -> String
    let load: @Sendable (Record, inout Draft) -> Void
    let save: @Sendable (Draft, inout Record, _ old: Record?) throws -> Void
    private(set) var column: Column<Record>?

    /// - Parameter listedKey: Its key in what the API and `--json` give, if that differs.
    package init<Value: Equatable & Sendable>(
        _ key: String, _ stored: any WritableKeyPath<Record, Value> & Sendable,
        draft drafted: any WritableKeyPath<Draft, Value> & Sendable, as type: FieldType<Value>, label: Message,
        help: String, listedAs listedKey: String? = nil
    ) {
        parameter = Parameter(key, type.shape, label: label, help: help, isOptional: type.isOptional)
        parse = { text, draft, typed in draft[keyPath: drafted] = try type.parse(text, draft[keyPath: drafted], typed) }
        text = { draft, store in try type.text(draft[keyPath: drafted], store) }
        load = { record, draft in draft[keyPath: drafted] = record[keyPath: stored] }
        save = { draft, record, old in
            let value = draft[keyPath: drafted]
            record[keyPath: stored] = try value == old?[keyPath: stored] ? value : type.accept(value)
        }
        column = type.listing.reading(key: listedKey ?? key) { $0[keyPath: stored] }
    }

    /// A field of a record that is its own draft.
    package init<Value: Equatable & Sendable>(
        _ key: String, _ stored: any WritableKeyPath<Record, Value> & Sendable, as type: FieldType<Value>,
        label: Message, help: String, listedAs listedKey: String? = nil
    ) where Draft == Record {
        self.init(key, stored, draft: stored, as: type, label: label, help: help, listedAs: listedKey)
    }

    /// This field, left to its listing to show.
    package var unlisted: Field {
        var copy = self
        copy.column = nil
        return copy
    }
}

/// What someone has typed, by the fields' keys, and for whom it is read.
package struct TypedFields: Sendable {
    package let texts: [String: String]
    package let store: ScopedStore

    package var context: DeviceContext { store.context }
}

extension Encodable {
    /// The fields of a text input that are not nil, by their keys.
    package func typedTexts() throws -> [String: String] {
        try StoredValue(encoding: self).fields?.compactMapValues(\.stringValue) ?? [:]
    }
}
