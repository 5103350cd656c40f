/// An undo is a new step with the opposite changes, and a redo is the undo of that.
extension Writer {
    private struct Conflict: Error {}

    func revert(_ target: HistoryStep) throws -> ChangedRecords {
        guard step.changeCount == 0, step.kind == .edit else {
            throw StoreError(.misuse, "An undo is a step of its own, so it cannot share a transaction.")
        }
        let refusal =
            "Nothing was changed: the step\(target.name.isEmpty ? "" : " ‘\(target.name)’") cannot be taken back"
        guard let changes = try connection.changes(inStep: target.id) else {
            throw StoreError(.conflict, "\(refusal), since its entry in the history is damaged.")
        }
        var lists: [Int64: OpenList] = [:]
        var changed = ChangedRecords()
        for change in changes.reversed() {
            let list = try lists[change.list] ?? open(list: change.list)
            lists[change.list] = list
            do {
                try revert(change, in: list)
            } catch is Conflict {
                throw StoreError(
                    .conflict, "\(refusal), since a later change would be lost. Undo that one first, or edit by hand.")
            }
            changed.keys[list.name, default: []].insert(change.key)
        }
        step.name = target.name
        step.kind = target.isUndo ? .redo : .undo
        step.reverts = target.id
        return changed
    }

    private func revert(_ change: Change, in list: OpenList) throws {
        let current = try connection.row(change.key, in: list.id)
        switch (change.effect, current) {
        case (.inserted(let checksum), let row?):
            guard row.checksum == checksum else { throw Conflict() }
            try delete(row, from: list)
        case (.updated(let before, let after), var row?):
            let stored = row
            row.body = try revertedBody(of: row, in: list, before: before, after: after)
            guard row.body != stored.body else { return }
            row.checksum = Checksum.of(row.body)
            try replaceBody(of: stored, in: list, with: row.body, keys: decodedKeys(of: row, in: list))
        case (.moved(let from, let to), let row?):
            guard row.position != from else { return }
            guard row.position == to else { throw Conflict() }
            let position = try freePosition(near: from, in: list)
            try reposition(existingRow(change.key, in: list), in: list, to: position)
        case (.deleted(let position, let checksum, let body), nil):
            let row = Row(
                number: 0, key: change.key, position: try freePosition(near: position, in: list), checksum: checksum,
                packedIndexKeys: [], body: body)
            try insert(row, into: list, keys: decodedKeys(of: row, in: list))
        case (.inserted, nil), (.moved, nil):
            return
        case (.updated, nil), (.deleted, .some):
            throw Conflict()
        }
    }

    private func revertedBody(of row: Row, in list: OpenList, before: [UInt8], after: [UInt8]) throws -> [UInt8] {
        guard row.isIntact else { throw Conflict() }
        if row.body == after { return before }
        guard let current = try? StoredValue(json: row.body), let before = try? StoredValue(json: before),
            let after = try? StoredValue(json: after)
        else { throw Conflict() }
        let reverted =
            if let definition = list.definition {
                try definition.revertEdit(from: before, to: after, in: current, for: self)
            } else {
                current.revertingEdit(from: before, to: after)
            }
        guard let reverted else { throw Conflict() }
        return try reverted.json()
    }
}
