/// A record of any list, which need not be there.
package struct RecordReference: Sendable {
    let list: String
    let key: RecordKey
    /// Whether a body of it was as it should be. Only a change from such a body can be a cause.
    var wasSound: @Sendable ([UInt8]) -> Bool = { _ in true }

    func isBroughtAbout(by change: Change) -> Bool {
        guard case .updated(let before, _) = change.effect else { return !change.isMove }
        return wasSound(before)
    }
}

extension ListDefinition {
    package func references(to ids: [Record.ID]) throws -> [RecordReference] {
        try ids.map { RecordReference(list: name, key: try RecordKey($0)) }
    }
}
