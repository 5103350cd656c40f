import Checklists
import Foundation
import Household
import KeepsakeStore
import Synchronization

/// Which files of each list the steps of the history have touched (RFC 6578).
///
/// It reads each step once, so a sync with nothing new costs the same at any size.
final class Journal: Sendable {
    private struct State {
        /// It knows all that has happened after the first of these steps, up to the second.
        var floor: Int64 = 0
        var last: Int64 = 0
        /// A store that was put in another's place may use its numbers again, but not at the same times.
        var times: [Int64: Int64] = [0: 0]
        /// In order. An entry without a file is a change to the list itself.
        var entries: [Checklist.ID: [(step: Int64, file: String?)]] = [:]
    }

    /// With more steps than this, it starts anew from those that the history still has.
    private static let stepLimit = 100_000

    private let state = Mutex<State?>(nil)

    /// That of this opening of the store, up to date.
    static func of(_ store: ScopedStore) throws -> Journal {
        let journal = store.whole.memos[Journal.self, .unset] ?? Journal()
        store.whole.memos[Journal.self, .unset] = journal
        try journal.state.withLock { try catchUp(&$0, with: store.whole) }
        return journal
    }

    /// It is another after each change to the list, and in each zone, since alarms are written in UTC.
    func token(of list: Checklist.ID, in zone: TimeZone) -> String {
        state.withLock { state in
            let step = state?.entries[list]?.last?.step ?? state?.floor ?? 0
            return Self.token(step: step, time: state?.times[step], of: list, in: zone)
        }
    }

    /// The files that have changed or gone since a token was given. Nil if that cannot be told.
    func files(of list: Checklist.ID, changedSince token: String, in zone: TimeZone) -> [String]? {
        guard let step = token.split(separator: ":").last.flatMap({ Int64($0) }) else { return nil }
        return state.withLock { state in
            guard let time = state?.times[step], token == Self.token(step: step, time: time, of: list, in: zone) else {
                return nil
            }
            let later = (state?.entries[list] ?? []).reversed().prefix { $0.step > step }
            return later.compactMap(\.file).distinct(by: \.self).reversed()
        }
    }

    private static func token(step: Int64, time: Int64?, of list: Checklist.ID, in zone: TimeZone) -> String {
        "urn:keepsake:\(UUID(digestOf: Data("\(list) \(zone.identifier) \(time ?? 0)".utf8)).short):\(step)"
    }

    private static func catchUp(_ known: inout State?, with store: Store) throws {
        guard try known?.last != store.lastStep() else { return }
        var state = known.take()
        if let last = state?.last, try store.lists(changedAfter: last) == nil || state?.times.count ?? 0 > stepLimit {
            state = nil
        }
        var steps = try store.loggedSteps(in: (state?.last ?? 0) + 1 ... .max)
        var current = state.take() ?? steps.popLast().map(start(after:)) ?? State()
        for step in steps.reversed() {
            if try !read(step, into: &current, from: store) { current = start(after: step) }
        }
        // Steps that were pruned while the others were read would be missed.
        if let oldest = steps.last, try store.lists(changedAfter: oldest.id - 1) == nil, let newest = steps.first {
            current = start(after: newest)
        }
        known = current
    }

    private static func start(after step: LoggedStep) -> State {
        State(floor: step.id, last: step.id, times: [step.id: step.time])
    }

    /// False if the step cannot be read.
    private static func read(_ step: LoggedStep, into state: inout State, from store: Store) throws -> Bool {
        let (items, lists) = (ChecklistStorage.items.name, ChecklistStorage.lists.name)
        state.last = step.id
        state.times[step.id] = step.time
        guard !step.lists.isDisjoint(with: [items, lists]) else { return true }
        guard let changes = try store.changes(inStep: step.id, to: [items, lists]) else { return false }
        for change in changes {
            guard change.record.list == items else {
                state.entries[change.record.id, default: []].append((step.id, nil))
                continue
            }
            // The log has no body of an insert. If the item has moved or gone since, a later step tells from where.
            let bodies = try change.isInsert ? [store.body(of: change.record)].compactMap(\.self) : change.bodies
            for body in bodies.compactMap({ try? StoredValue(json: $0) }) {
                guard let list = body["listID"]?.stringValue.flatMap(UUID.init(uuidString:)) else { continue }
                let file = body["upload"]?["fileName"]?.stringValue ?? ChecklistItem.fileName(of: change.record.id)
                state.entries[list, default: []].append((step.id, file))
            }
        }
        return true
    }
}
