import Checklists
import Foundation
import HTTP
import Household
import Interchange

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
