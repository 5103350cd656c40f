/// A cascade waits for the commit, so that a transaction can still move a deleted record's children, or put it back.
extension Writer {
    func noteRemoval(of key: RecordKey, from list: OpenList) throws {
        if list.hasRules { rules.areConcerned = true }
        for reference in try references(to: list) {
            rules.areConcerned = true
            guard rules.runsCascades, reference.reference.action != .refuse else { continue }
            let children = try records(referringTo: key, by: reference)
            if !children.isEmpty { rules.removals.append(.init(reference: reference, parent: key, children: children)) }
        }
    }

    func withoutCascades<Value>(_ body: () throws -> Value) rethrows -> Value {
        let before = exchange(&rules.runsCascades, with: false)
        defer { rules.runsCascades = before }
        return try body()
    }

    /// A record that was given a deleted parent afterwards is not deleted with it. The check refuses that.
    func runCascades() throws {
        while let removal = rules.removals.popLast() {
            let reference = removal.reference
            guard try connection.row(removal.parent, in: reference.parent) == nil else { continue }
            let stillReferring = Set(try records(referringTo: removal.parent, by: reference))
            let list = try open(list: reference.list)
            for key in removal.children where stillReferring.contains(key) {
                let row = try existingRow(key, in: list)
                if reference.reference.action == .cascade {
                    try delete(row, from: list)
                } else {
                    try clear(reference.reference, in: row, of: list)
                }
            }
        }
    }

    func clear(_ reference: Reference, in row: Row, of list: OpenList) throws {
        let value: StoredValue
        do {
            value = try row.value()
        } catch {
            let unreadable = UnreadableRecord(row, in: list.name, error: error)
            registry.report(unreadable)
            throw unreadable.refusal
        }
        var cleared = row
        cleared.body = try value.setting(.null, at: reference.path[...]).json()
        cleared.checksum = Checksum.of(cleared.body)
        try replaceBody(of: row, in: list, with: cleared.body, keys: decodedKeys(of: cleared, in: list))
    }
}
