import Checklists
import Foundation
import HTTP
import Household
import Interchange
import Synchronization

/// The program that is asking.
struct Client {
    /// What some programs drop without a word.
    enum Feature {
        case tags, parent, alarms
    }

    /// By a word of its `User-Agent` or `PRODID`, what a program is known to hold. Only it can delete the last of these.
    private static let known: [(mark: String, features: Set<Feature>)] = [
        ("tasks.org", [.tags, .parent, .alarms]), ("org.tasks", [.tags, .parent, .alarms]),
        ("jtx", [.tags, .parent, .alarms]), ("nextcloud", [.tags, .parent, .alarms]),
        ("thunderbird", [.tags, .alarms]), ("mozilla.org", [.tags, .alarms]), ("todoman", [.tags]),
        ("apple inc", [.alarms]), ("remindd", [.alarms]),
    ]

    private let device: UUID
    private let agent: String
    let recollection: Recollection

    init(of request: Request, device: UUID, recollection: Recollection) {
        self.device = device
        self.recollection = recollection
        agent = request.headers["user-agent"]?.lowercased() ?? ""
    }

    /// A file may still name the program that made it, so the one that sends it counts first.
    func holds(_ feature: Feature, in file: TodoFile) -> Bool {
        let product = file.whole["PRODID"]?.value.lowercased() ?? ""
        let match = Self.known.first { agent.contains($0.mark) } ?? Self.known.first { product.contains($0.mark) }
        return match?.features.contains(feature) == true
    }

    /// The version of an item that this device was last given or has last sent, if the server has run since.
    func lastSeen(_ id: ChecklistItem.ID) -> Version? { recollection.version(of: id, on: device) }

    func note(_ version: Version, of id: ChecklistItem.ID) { recollection.note(version, of: id, on: device) }
}

/// What a file has said of an item at some time.
struct Version: Sendable {
    let fields: TodoFields
    let triggers: Set<String>
    let rank: Int?
    let listID: Checklist.ID

    init(of file: TodoFile, in list: Checklist.ID) throws {
        fields = try file.todo.fields()
        triggers = file.todo.triggers
        rank = file.todo.part["X-APPLE-SORT-ORDER"].flatMap { Int($0.keyword) }
        listID = list
    }
}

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
    }

    private static let byteLimit = 32 << 20
    private static let deletedLimit = 500

    private let state = Mutex(State())

    func version(of id: ChecklistItem.ID, on device: UUID) -> Version? { state.withLock { $0.versions[[device, id]] } }

    func note(_ version: Version, of id: ChecklistItem.ID, on device: UUID) {
        state.withLock { state in
            if state.bytes > Self.byteLimit { (state.versions, state.bytes) = ([:], 0) }
            let old = state.versions.updateValue(version, forKey: [device, id])
            state.bytes += Self.size(of: version) - (old.map(Self.size) ?? 0)
        }
    }

    func note(_ deleted: Deleted) { state.withLock { $0.deleted = $0.deleted.suffix(Self.deletedLimit - 1) + [deleted] } }

    func deleted(by person: Person.ID, where isWanted: (ChecklistItem) -> Bool) -> Deleted? {
        state.withLock(\.deleted).last { $0.personID == person && isWanted($0.item) }
    }

    private static func size(of version: Version) -> Int {
        400 + version.fields.name.utf8.count + version.fields.note.utf8.count + 60 * (version.triggers.count + version.fields.tags.count)
    }
}
