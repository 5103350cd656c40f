import Checklists
import Foundation
import Household
import Interchange
import Synchronization

/// What the server remembers for as long as it runs. Without it, a write is taken against the item as it is now.
final class Recollection: Sendable {
    /// An item that a client has deleted, which may be the first half of a move.
    struct Deleted: Sendable {
        let item: ChecklistItem
        let version: Version
        let subitemIDs: [ChecklistItem.ID]
        let personID: Person.ID
    }

    private struct State {
        var versions: [[UUID]: Version] = [:]
        var bytes = 0
        var deleted: [Deleted] = []
        /// The files that clients have moved items out of.
        var vacated: Set<Address> = []
    }

    private static let byteLimit = 32 << 20
    private static let deletedLimit = 500
    private static let vacatedLimit = 10_000

    private let state = Mutex(State())

    func version(of id: ChecklistItem.ID, on device: UUID) -> Version? { state.withLock { $0.versions[[device, id]] } }

    func note(_ version: Version, of id: ChecklistItem.ID, on device: UUID) {
        state.withLock { state in
            if state.bytes > Self.byteLimit { (state.versions, state.bytes) = ([:], 0) }
            let old = state.versions.updateValue(version, forKey: [device, id])
            state.bytes += Self.size(of: version) - (old.map(Self.size) ?? 0)
        }
    }

    func note(_ deleted: Deleted) {
        state.withLock { $0.deleted = $0.deleted.suffix(Self.deletedLimit - 1) + [deleted] }
    }

    func deleted(by person: Person.ID, where isWanted: (ChecklistItem) -> Bool) -> Deleted? {
        state.withLock(\.deleted).last { $0.personID == person && isWanted($0.item) }
    }

    func vacate(_ file: String, in list: Checklist.ID) {
        state.withLock { state in
            if state.vacated.count > Self.vacatedLimit { state.vacated = [] }
            state.vacated.insert(.item(folder: list.uuidString, file: file))
        }
    }

    /// True once for each move.
    func wasVacated(_ file: String, in list: Checklist.ID) -> Bool {
        state.withLock { $0.vacated.remove(.item(folder: list.uuidString, file: file)) != nil }
    }

    private static func size(of version: Version) -> Int {
        400 + version.fields.name.utf8.count + version.fields.note.utf8.count + 60
            * (version.triggers.count + version.fields.tags.count)
    }
}
