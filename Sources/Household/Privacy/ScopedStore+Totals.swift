import Foundation
import KeepsakeStore

/// An index's totals cannot be screened, so of a ``Guarded`` list there are only the asker's own.
extension ScopedStore {
    package func totals<Record, Group>(
        _ list: ListDefinition<Record>, by index: RecordIndex<Record, Group>
    ) throws -> [GroupTotal<Group, Int64>] {
        try refuseGuarded(list)
        return try whole.totals(list, by: index)
    }

    /// The totals of the groups whose names start with `first`, or with any text from that to `last`.
    package func totals<Record, Key>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, String, Key, Int64>, from first: String,
        through last: String
    ) throws -> [GroupTotal<String, Int64>] {
        try refuseGuarded(list)
        return try whole.totals(list, by: index, from: first, through: last)
    }

    /// The totals of the groups that start with the asker's ``Personal/groupPrefix(of:)``.
    package func ownTotals<Record: Personal, Key>(
        _ list: ListDefinition<Record>, by index: ListIndex<Record, String, Key, Int64>
    ) throws -> [GroupTotal<String, Int64>] {
        let prefix = Record.groupPrefix(of: ownMark)
        return try whole.totals(list, by: index, from: prefix, through: prefix)
    }

    /// How many records each container has that the asker sees.
    ///
    /// - Parameter index: One whose groups are the containers.
    package func counts<Record: Guarded>(
        _ list: ListDefinition<Record>, byContainer index: RecordIndex<Record, UUID>
    ) throws -> [UUID: Int] {
        let seen = try whole.totals(list, by: index).filter { try belongs(to: Record.privacy.audience(of: $0.group)) }
        return Dictionary(seen.map { ($0.group, $0.count) }) { first, _ in first }
    }

    /// No stored data leads here, but only code that asks for the wrong thing.
    private func refuseGuarded<Record>(_ list: ListDefinition<Record>) throws {
        guard Record.self is any Guarded.Type else { return }
        throw Refusal(.forbidden, "The totals of \(list.name.quoted) would count what is other people's own.")
    }
}
