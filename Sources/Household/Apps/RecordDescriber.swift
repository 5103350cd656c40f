import KeepsakeStore

/// Words for a list's records, for code that has only their JSON.
package struct RecordDescriber: Sendable {
    package typealias Shown = (label: Message, text: String)

    /// What one is, such as "Item".
    package let noun: Message
    /// Nil if the record cannot be read.
    package let title: @Sendable (_ json: [UInt8]) -> String?
    /// One stored field as its form shows it. Empty if none does.
    package let show: @Sendable (_ field: String, _ json: [UInt8], ScopedStore) throws -> [Shown]
}

extension RecordDescriber {
    init<Record>(
        of list: ListDefinition<Record>, noun: Message, title: @escaping @Sendable (Record) -> String,
        fields: Fields<Record, Record>?
    ) {
        self.noun = noun
        self.title = { json in list.record(inJSON: json).map(title) }
        show = { name, json, store in
            guard let fields, let record = list.record(inJSON: json) else { return [] }
            return try fields.storing(name).map { ($0.parameter.label, try $0.text(record, store)) }
        }
    }

    init(noun: Message) { self.init(noun: noun, title: { _ in nil }, show: { _, _, _ in [] }) }
}
