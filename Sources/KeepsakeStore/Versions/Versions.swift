/// The versions of one record of which none has seen strictly more than another. As a rule there is one.
///
/// What is shown depends on this set alone, and the set depends neither on the order of arrival nor on repeats.
struct Versions: Equatable {
    /// In an order that is the same on every replica.
    private(set) var all: [Version] = []

    init(_ versions: [Version] = []) { for version in versions { join(version) } }

    var isEmpty: Bool { all.isEmpty }
    var live: [Version] { all.filter { !$0.isDeleted } }

    var seen: Seen { all.reduce(into: Seen()) { seen, version in seen.add(version.seen) } }

    var latestDeletion: Version? { all.filter(\.isDeleted).max { $0.stamp < $1.stamp } }

    /// The latest move wins, and is never a conflict.
    var place: Version.Place? { all.compactMap(\.place).max { $0.stamp < $1.stamp } }

    /// An edit beats a deletion that has not seen it. A move does not.
    var isAlive: Bool {
        let deletions = all.filter(\.isDeleted)
        guard !deletions.isEmpty else { return !isEmpty }
        return live.flatMap(\.cellStamps).contains { stamp in !deletions.contains { $0.seen.contains(stamp) } }
    }

    mutating func join(_ version: Version) {
        guard !all.contains(where: { $0 == version || $0.seen.isStrictSuperset(of: version.seen) }) else { return }
        all.removeAll { version.seen.isStrictSuperset(of: $0.seen) }
        all.append(version)
        if all.count > 1 { all.sort { $0.packed.lexicographicallyPrecedes($1.packed) } }
    }

    /// Nil if the record is deleted.
    func body(by rules: MergeRules) throws -> [UInt8]? {
        guard isAlive else { return nil }
        return try onlyBody ?? Showing(live, by: rules).cells.body()
    }

    /// The body that all live versions have, which leaves nothing to merge.
    var onlyBody: [UInt8]? {
        let live = live
        return live.dropFirst().allSatisfy { $0.body == live[0].body } ? live.first?.body : nil
    }
}

extension Versions {
    /// Nil if the bytes are no versions.
    init?(packed: [UInt8]) {
        let versions = Unpacker.all(in: packed) { input throws(Unpacker.Malformed) in try Version(from: &input) }
        guard let versions else { return nil }
        all = versions
    }

    var packed: [UInt8] { all.flatMap(\.packed) }
}
