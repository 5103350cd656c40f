/// What a small transaction of this process did, so that lists can follow it without reading the store again.
struct Commit: Sendable {
    struct Change: Sendable {
        let list: String
        let key: RecordKey
        /// The row as it is now, or nil if it is gone.
        let row: Row?
        /// False if only its position has changed.
        let isEdited: Bool
    }

    static let changeLimit = 8

    /// The step that the store was at before.
    var previous: Int64 = 0
    var step: Int64 = 0
    var changes: [Change] = []
}

extension Writer {
    func noteInCommit(_ row: Row, in list: OpenList, isGone: Bool = false, isEdited: Bool = true) {
        guard var changes = commit?.changes else { return }
        guard changes.count < Commit.changeLimit else { return commit = nil }
        let earlier = changes.firstIndex { $0.key == row.key && $0.list == list.name }.map { changes.remove(at: $0) }
        commit?.changes =
            changes + [
                Commit.Change(
                    list: list.name, key: row.key, row: isGone ? nil : row,
                    isEdited: isEdited || earlier?.isEdited == true)
            ]
    }
}
