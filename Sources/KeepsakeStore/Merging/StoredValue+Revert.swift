extension StoredValue {
    /// This value with the edit from `before` to `after` taken back, or nil if a later edit changed the same field.
    ///
    /// It knows no type, so an array is one value to it.
    func revertingEdit(from before: StoredValue, to after: StoredValue) -> StoredValue? {
        if before == after || self == before { return self }
        if self == after { return before }
        guard var current = fields, let before = before.fields, let after = after.fields else { return nil }
        for name in Set(before.keys).union(after.keys) where before[name] != after[name] {
            if current[name] == after[name] || current[name] == before[name] {
                current[name] = before[name]
            } else if let old = before[name], let new = after[name], !old.mayBeAnotherCase(than: new),
                let reverted = current[name]?.revertingEdit(from: old, to: new)
            {
                current[name] = reverted
            } else {
                return nil
            }
        }
        return .object(current)
    }

    /// Whether this is `other`, but for objects that have more fields.
    func covers(_ other: StoredValue) -> Bool {
        switch (self, other) {
        case (.object(let own), .object(let others)):
            others.allSatisfy { name, field in own[name]?.covers(field) == true }
        case (.array(let own), .array(let others)):
            own.elementsEqual(others) { element, otherElement in element.covers(otherElement) }
        default:
            spelling == other.spelling
        }
    }

    /// An enum that changes its case loses one field and gains another. Merged by field, it could end up with two cases.
    private func mayBeAnotherCase(than other: StoredValue) -> Bool {
        guard let own = fields?.keys, let others = other.fields?.keys else { return false }
        return !own.allSatisfy(others.contains) && !others.allSatisfy(own.contains)
    }
}
