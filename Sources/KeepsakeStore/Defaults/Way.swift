/// The steps from one value to a part of it.
typealias Way = ArraySlice<WayStep>

enum WayStep {
    case type(Any.Type)
    case field(String, isStored: Bool)
    /// In a dictionary that is stored as an array, an element at an odd offset is a value, and its key comes before it.
    case element(offset: Int, previous: StoredValue?)

    var isType: Bool {
        if case .type = self { true } else { false }
    }
}

extension Way {
    var entersCollection: Bool {
        contains { step in
            switch step {
            case .type(let type): isDictionary(type)
            case .field: false
            case .element: true
            }
        }
    }

    /// The part of an example that stands for the end of this way.
    func follow(from start: ValueTree) -> ValueTree? {
        reduce(start) { (tree: ValueTree?, step) in
            switch step {
            case .type: tree
            case .field(let name, _): tree?.fields[name]
            case .element(let offset, let previous): tree?.sample(forElement: offset, after: previous)
            }
        }
    }

    /// The way as text, such as `.tags[].color`.
    ///
    /// - Parameter start: From this step on, dictionaries' keys are named. Before it they may be a user's text.
    func place(namingKeysFrom start: Int) -> String {
        var text = ""
        var isInDictionary = false
        for (number, step) in zip(indices, self) {
            let namesKey = isInDictionary && number >= start
            switch step {
            case .type: break
            case .field(let name, _) where isInDictionary: text += namesKey ? "[\(name)]" : "[]"
            case .field(let name, _): text += ".\(name)"
            case .element(let offset, let key?) where namesKey && !offset.isMultiple(of: 2):
                text += "[\(String(decoding: key.spelling, as: UTF8.self))]"
            case .element(let offset, _): text += isInDictionary && offset.isMultiple(of: 2) ? "[key]" : "[]"
            }
            isInDictionary = if case .type(let type) = step { isDictionary(type) } else { false }
        }
        return text
    }
}

extension ValueTree {
    fileprivate func sample(forElement offset: Int, after previous: StoredValue?) -> ValueTree? {
        guard case .pairs(let keys, let values) = parts else { return members.first }
        if offset.isMultiple(of: 2) { return keys.first }
        let spelling = previous?.spelling
        return keys.firstIndex { $0.value.spelling == spelling }.map { values[$0] }
    }
}
