/// How one list's records are cut into cells and merged. A vault holds them, so that every build does it alike.
package struct MergeRules: Codable, Hashable, Sendable {
    struct Elements: Codable, Hashable, Sendable {
        var path: FieldPath
        var key: String?
    }

    /// Fields that are one cell.
    var joined: [[FieldPath]] = []
    /// Objects with a cell for each field.
    var split: [FieldPath] = []
    /// Arrays with a cell for each element.
    var arrays: [Elements] = []
    /// Fields that only the app reads, so that nobody is asked about the value that loses. The empty path is all.
    var quiet: [FieldPath] = []
    /// Whether a deletion keeps the body, so that the record can come back for those that belong to it.
    var keepsDeleted = false
    /// The bodies that records have before they are stored, by their ids.
    var origins: [String: String] = [:]

    package init() {}

    func isQuiet(_ cell: Cell) -> Bool { quiet.contains { cell.path.starts(with: $0) } }

    /// Makes fields one cell, together with any that one of them is joined to already.
    mutating func join(_ paths: [FieldPath]) {
        var members = Set(paths.map(cellPath(around:)))
        for group in joined where !members.isDisjoint(with: group) { members.formUnion(group) }
        joined.removeAll { !members.isDisjoint(with: $0) }
        if members.count > 1 { joined.append(members.sorted { $0.lexicographicallyPrecedes($1) }) }
    }

    /// A nested value stays whole unless a rule splits it.
    private func cellPath(around path: FieldPath) -> FieldPath {
        var length = 1
        while length < path.count, split.contains(Array(path.prefix(length))) { length += 1 }
        return Array(path.prefix(length))
    }
}
