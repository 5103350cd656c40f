import Foundation
import KeepsakeStore

/// What an import and its repair tell each other.
package final class Arrival {
    /// What the repair has changed.
    package internal(set) var repairs: [Message] = []
    private let containers: Set<String>
    private var leftOut: [String: [UUID: DumpEntry]] = [:]

    package init(in lists: [AppList]) { containers = Set(lists.filter(\.isContainer).map(\.definition.name)) }

    /// Notes a record that was imported before and deleted since. If it is a container, it may have to come back.
    package func leaveOut(_ entry: DumpEntry) {
        guard case .record(let list, let key, _) = entry, containers.contains(list) else { return }
        if let id = key.stringValue.flatMap(UUID.init(uuidString:)) { leftOut[list, default: [:]][id] = entry }
    }

    func entry(_ id: UUID, of list: String) -> DumpEntry? { leftOut[list]?[id] }
}
