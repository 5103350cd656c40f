/// A record of any list, which need not be there.
package struct RecordReference: Sendable {
    let list: String
    let key: RecordKey
}

extension ListDefinition {
    package func references(to ids: [Record.ID]) throws -> [RecordReference] {
        try ids.map { RecordReference(list: name, key: try RecordKey($0)) }
    }
}
