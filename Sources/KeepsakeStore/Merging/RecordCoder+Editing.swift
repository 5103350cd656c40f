/// What a writer wants a record to become.
struct RecordEdit<Record> {
    /// The record as the writer last saw it. Nil if that is the record as it is stored now.
    var base: Record?
    var new: Record
}

extension RecordEdit {
    init(of stored: Record, by change: (inout Record) throws -> Void) rethrows {
        self.init(new: stored)
        try change(&new)
    }
}

/// An edit is saved in three steps: it is joined with any other writer's, it is written over the stored value, and the
/// result is decoded again. Only that last step is trusted: what does not read back as it should is written whole.
extension RecordCoder {
    /// `stored` with the edit made in it. Nil if nothing changes.
    ///
    /// - Parameter keep: Is given the blobs that the edit brings.
    func apply(
        _ edit: RecordEdit<Record>, to record: Record, storedAs stored: StoredValue, keep: ([Blob]) throws -> Void
    ) throws -> Decoded? {
        guard edit.new.id == record.id else {
            throw StoreError(.misuse, "An edit cannot change a record's id. Remove the record and insert another.")
        }
        do {
            var known: Set<Blob> = []
            let base = try tree(of: edit.base ?? record) { known = Set($0) }
            let new = try tree(of: edit.new) { try keep($0.filter { $0.data != nil || !known.contains($0) }) }
            guard new.value != base.value else { return nil }
            let seen = edit.base == nil ? base : try tree(of: record)
            let target = seen.value == base.value ? new : joining(base: base, earlier: seen, later: new)
            guard target.value != seen.value else { return nil }
            let result = try replacing(stored, seenAs: seen, with: target)
            return result.value == stored ? nil : result
        } catch {
            throw Self.invalid(error)
        }
    }

    /// `stored` with the edit from `before` to `after` taken back, or nil if a later edit would be lost.
    func revertEdit(from before: StoredValue, to after: StoredValue, in stored: StoredValue) -> StoredValue? {
        let untyped = stored.revertingEdit(from: before, to: after)
        guard let old = view(of: before), let new = view(of: after), let seen = view(of: stored),
            view(of: stored)?.value == seen.value
        else {
            // The type is no help with a record that it cannot decode, or never decodes the same way twice.
            return untyped
        }
        guard let joined = try? Merge(refusesClashes: true).joining(base: new, earlier: seen, later: old),
            let target = try? tree(of: completing(joined).record)
        else { return nil }
        if let untyped, view(of: untyped)?.value == target.value { return untyped }
        // A rewrite leaves unknown fields as they are, so it can take back only an edit that touched none.
        guard (try? replacing(before, seenAs: old, with: new))?.value.spelling == after.spelling else { return nil }
        return try? replacing(stored, seenAs: seen, with: target).value
    }

    /// A join that the type refuses, such as a range that ends before it starts, is made coarser.
    private func joining(base: ValueTree, earlier: ValueTree, later: ValueTree) -> ValueTree {
        for merge in [Merge(), Merge(depth: 1)] {
            if let joined = try? merge.joining(base: base, earlier: earlier, later: later),
                let tree = try? tree(of: completing(joined).record)
            {
                return tree
            }
        }
        return later
    }

    private func replacing(_ stored: StoredValue, seenAs seen: ValueTree, with target: ValueTree) throws -> Decoded {
        let rewritten = Rewrite(reread: reread).replacing(stored, seenAs: seen, with: target) ?? target.value
        let result = try? decodeNoting(rewritten)
        let readBack = result.flatMap { try? encoded($0.record) }
        if let result, readBack == target.value { return result }

        let whole = try completing(target.value)
        guard var fields = rewritten.fields, let wholeFields = whole.value.fields, let result else { return whole }
        // A field that the type reads and never writes, such as an older name, may be what misleads it.
        let readOnlyFields = result.notes.knownFields.subtracting(wholeFields.keys)
        for name in readOnlyFields { fields[name] = nil }
        for (name, value) in wholeFields {
            let isUntouched = fields[name] != nil && seen.value[name] == target.value[name]
            let isSound = isUntouched || readBack?[name] == target.value[name]
            if !isSound || !readOnlyFields.isEmpty { fields[name] = value }
        }
        return (try? decodeNoting(.object(fields))) ?? whole
    }

    /// A stored record as this build sees it.
    private func view(of stored: StoredValue) -> ValueTree? { try? tree(of: decode(stored)) }

    private func reread(_ stored: StoredValue, as type: Any.Type) -> StoredValue? {
        guard let type = type as? any Codable.Type,
            let value = try? stored.decode(type, defaults: Defaults(examples: examples).ofElements)
        else { return nil }
        return try? StoredValue(encoding: value, dialect: dialect)
    }
}
