extension StoredValue {
    /// This stored value with the edit from `old` to `new` made in it.
    ///
    /// Whatever the edit does not touch stays: fields that this build does not know, and another writer's changes.
    func applyingEdit(from old: StoredValue, to new: StoredValue) -> StoredValue {
        switch (self, old, new) {
        case (.object(var stored), .object(let old), .object(let new)):
            for name in old.keys where new[name] == nil { stored[name] = nil }
            for (name, value) in new {
                if let current = stored[name], let before = old[name] {
                    stored[name] = current.applyingEdit(from: before, to: value)
                } else if old[name] != value {
                    stored[name] = value
                }
            }
            return .object(stored)
        case _ where old == new:
            return self
        case (.array(let stored), .array(let old), .array(let new)) where stored.contains(where: \.isContainer):
            return .array(ArrayEdit(stored: stored, old: old, new: new).merged())
        case _:
            return new
        }
    }

    /// This value with the edit from `before` to `after` taken back, or nil if a later edit changed the same field.
    func revertingEdit(from before: StoredValue, to after: StoredValue) -> StoredValue? {
        if before == after || self == before { return self }
        if self == after { return before }
        guard var current = fields, let before = before.fields, let after = after.fields else { return nil }
        for name in Set(before.keys).union(after.keys) where before[name] != after[name] {
            if current[name] == after[name] || current[name] == before[name] {
                current[name] = before[name]
            } else if let old = before[name], let new = after[name],
                let reverted = current[name]?.revertingEdit(from: old, to: new)
            {
                current[name] = reverted
            } else {
                return nil
            }
        }
        return .object(current)
    }

    /// The way to the one text field in which `new` differs from this value, if that is the only difference.
    func onlyChangedText(in new: StoredValue) -> String? {
        if new.stringValue != nil, stringValue != nil || self == .null { return "" }
        guard let old = fields, let new = new.fields, old.count == new.count else { return nil }
        let changed = new.filter { old[$0.key] != $0.value }
        guard changed.count == 1, let (name, value) = changed.first, name != Blob.CodingKeys.digest.rawValue else {
            return nil
        }
        return old[name]?.onlyChangedText(in: value).map { "/\(name)\($0)" }
    }

    private var isContainer: Bool { fields != nil || elements != nil }
}
