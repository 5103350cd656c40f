extension StoredValue {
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
}
