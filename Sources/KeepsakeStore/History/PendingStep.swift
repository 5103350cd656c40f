/// What the `kind` column of the log holds.
enum StepKind: Int64 {
    case edit, undo, redo
    /// Read by observers, but no step of the history.
    case silent
}

/// The step that a transaction is building.
struct PendingStep {
    /// Everything but the changes, which a rewind cuts short in place.
    struct Mark {
        let byteCount: Int
        let rest: PendingStep
    }

    var name = StepName()
    var kind = StepKind.edit
    /// The step that an undo or redo takes back.
    var reverts: Int64?
    var isTyping = false
    var leadingField: String?

    private(set) var changes = Packer()
    private(set) var changeCount = 0
    private(set) var lists: [Int64] = []

    mutating func add(_ change: Change) {
        if changeCount == 0 { changes.bytes.reserveCapacity(512) }
        change.pack(into: &changes)
        changeCount += 1
        if !lists.contains(change.list) { lists.append(change.list) }
    }

    var allChanges: [Change] { Change.unpack(changes.bytes) ?? [] }

    func changes(since mark: Mark) -> [Change] { Change.unpack(Array(changes.bytes[mark.byteCount...])) ?? [] }

    /// The one text field that the step edits, if it is a keystroke.
    var typedField: String? {
        guard isTyping, kind == .edit, changeCount == 1, let change = allChanges.first,
            case .updated(let before, let after) = change.effect
        else { return nil }
        let way =
            leadingField.map { "/\($0)" }
            ?? (try? StoredValue(json: before).onlyChangedText(in: StoredValue(json: after)))
        return way.map { "\(change.list)/\(change.key)\($0)" }
    }

    var mark: Mark {
        var rest = self
        rest.changes = Packer()
        return Mark(byteCount: changes.bytes.count, rest: rest)
    }

    mutating func rewind(to mark: Mark) {
        var kept = changes
        self = mark.rest
        kept.bytes.removeSubrange(mark.byteCount...)
        changes = kept
    }
}
