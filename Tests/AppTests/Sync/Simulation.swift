import Cards
import Checklists
import Expenses
import Foundation
import Household
import HouseholdSync
import KeepsakeApps
import TestSupport
import Workouts

@testable import KeepsakeStore
@testable import KeepsakeSync

/// Two to four real stores under random edits, undo, wrong clocks, restores, clones and compaction, whose files reach
/// each other late, torn or twice.
///
/// The seed decides what is done. Ids are still random, so a history that fails may need several runs to fail again.
struct Simulation {
    struct Fault: Error, CustomStringConvertible { let description: String }

    private struct Computer {
        let home: Home
        let line = Line()
        var skewDays: Double
        var saved: (backup: URL, profile: Profile)?

        var profileFile: ProfileFile { ProfileFile(of: home.store) }
    }

    private static let turnCount = 70
    private static let statement = "Date,Description,Amount\n2026-03-13,Baker,-4.50\n2026-03-13,Baker,-4.50\n"

    private var play: RandomActions
    private var computers: [Computer] = []
    private let cloud: Cloud
    private let reusesIDs: Bool
    private var days = 0.0
    private var typed: Set<String> = []
    /// Those that someone who had them has replaced or deleted.
    private var replaced: Set<String> = []

    private var diary: [String] = []
    private var story: String { diary.joined(separator: "\n") }

    /// - Parameter reusesIDs: For the control: a store that should take a new id goes on with the one that it has.
    init(seed: Int, reusesIDs: Bool = false) throws {
        play = RandomActions(random: SeededRandom(seed: seed))
        self.reusesIDs = reusesIDs
        let count = 2 + play.random.below(3)
        cloud = Cloud(copyCount: count)
        for _ in 0..<count {
            computers.append(Computer(home: try Home(), skewDays: play.random.pick([0, 0, -400, 400])))
        }
    }

    mutating func run() throws {
        try start()
        for turn in 0..<Self.turnCount {
            let number = play.random.below(computers.count)
            let deed = play.random.below(40)
            try takeTurn(deed, on: number)
            try diary.append("\(turn): deed \(deed) on \(number) leaves \(state(of: number))")
            let broken = try computers[number].home.brokenRules()
            guard broken.isEmpty else { throw Fault(description: "Turn \(turn) broke \(broken).") }
        }
        try settle()
        try checkEnd()
    }

    private mutating func start() throws {
        for number in computers.indices {
            for _ in 0..<play.random.below(4) { try asUser(on: number) { try $0.edit(on: number) } }
        }
        _ = try sync(0).create(at: .folder(URL(fileURLWithPath: "/vault")), name: nil)
        for number in computers.indices.dropFirst() {
            cloud.deliverAll()
            _ = try sync(number).join(sync(0).invitation(), name: nil, isPreview: false)
        }
    }

    private mutating func takeTurn(_ deed: Int, on number: Int) throws {
        let household = computers[number].home.laptop
        switch deed {
        case 0..<10: round(on: number)
        case 10:
            computers[number].line.reset(cuttingAfter: play.random.below(12))
            round(on: number)
            computers[number].line.reset()
        case 11: days += 1.5
        case 12, 13: try asUser(on: number) { _ in try household.undo() }
        case 14: try asUser(on: number) { _ in try household.redo() }
        case 15:
            try asUser(on: number) { simulation in
                let conflict = try simulation.play.any(household.conflicts())
                try household.settleConflict(conflict.id.uuidString, simulation.play.random.pick([.keep, .useOther]))
            }
        case 16, 17: try saveOrGoBack(on: number)
        default: try asUser(on: number) { try $0.edit(on: number) }
        }
    }

    private mutating func edit(on number: Int) throws {
        let home = computers[number].home
        let household = home.laptop
        let text = "typed\(typed.count)x"
        let items = try home.all(ChecklistStorage.items)
        switch play.random.below(24) {
        case 0, 1: try household.checklists.add(text)
        case 2, 3, 4: try household.checklists.edit(play.any(Array(items.prefix(2))).id) { $0.note = text }
        case 5: try household.checklists.edit(play.any(items).id) { $0.name = text }
        case 6: try household.checklists.edit(play.any(items).id) { $0.tags = $0.tags.suffix(1) + [text] }
        case 7: try household.expenses.edit(play.any(home.all(ExpenseStorage.expenses)).id) { $0.note = text }
        case 8: try household.workouts.editExercise(play.any(household.workouts.exercises()).id) { $0.cue = text }
        case 9: try household.cards.editElement(play.any(home.all(CardStorage.elements)).id) { $0.text = text }
        case 10:
            try household.expenses.attach(
                Data("%PDF-\(text)".utf8), named: text, to: play.any(home.all(ExpenseStorage.expenses)).id)
        case 11: try home.store.importing(Self.statement, ["account": "Main"], context: household.store.context)
        default: try play.act(in: home, as: household)
        }
    }

    /// A restore from a backup, the same for every computer, a rollback of the whole disk, or a clone of another's.
    private mutating func saveOrGoBack(on number: Int) throws {
        let computer = computers[number]
        guard let saved = computer.saved else {
            let backup = computer.home.scratch["backup"]
            try computer.home.store.backup(to: backup, replacing: true)
            computers[number].saved = try computer.profileFile.read().map { (backup, $0) }
            return
        }
        // What has not been sent would be lost by the user's own will.
        guard round(on: number) else { return }
        var profile: Profile?
        switch play.random.below(5) {
        case 0: break
        case 1:
            return try asUser(on: number) { _ in
                _ = try computer.home.store.restore(from: saved.backup, everywhere: true)
            }
        case 2: profile = saved.profile
        default:
            let original = play.random.pick(computers)
            try original.home.store.backup(to: saved.backup, replacing: true)
            profile = try original.profileFile.read()
        }
        try computer.home.store.restore(from: saved.backup)
        computers[number].saved = nil
        guard var profile else { return }
        profile.file = try computer.profileFile.identity()
        try computer.profileFile.write(profile)
    }

    /// Notes the texts that come and go by an action, and gives its edits the computer's own time.
    private mutating func asUser(on number: Int, _ action: (inout Simulation) throws -> Void) throws {
        let store = computers[number].home.store
        let before = try texts(in: store)
        do {
            try action(&self)
        } catch is Refusal {}
        let after = try texts(in: store)
        typed.formUnion(after)
        replaced.formUnion(before.subtracting(after))
        guard try store.isSyncing() else { return }
        let time = Int64(now(on: number).timeIntervalSince1970 * 1000)
        try store.withWriter { try $0.connection.run("UPDATE sync_dirty SET time = ?", time) }
    }

    @discardableResult
    private mutating func round(on number: Int) -> Bool {
        for _ in 0..<play.random.below(3) { cloud.deliverSome(to: number, using: &play.random) }
        return (try? sync(number).run()) != nil
    }

    private func settle() throws {
        cloud.deliverAll()
        for _ in 0..<12 {
            // With their contents, since a torn file is sent again under its name.
            let before = cloud.files(of: 0)
            // The rounds cross, which is when two computers could answer each other for ever.
            for number in computers.indices { _ = try sync(number).run() }
            cloud.deliverAll()
            if cloud.files(of: 0) == before { return }
        }
        throw Fault(description: "The computers never stop sending.")
    }

    private func checkEnd() throws {
        let newcomer = try Home()
        var joining = HouseholdSync(newcomer.laptop)
        joining.options.transport = { [cloud] _ in cloud.transport(of: 0) }
        let outcome = try joining.join(sync(0).invitation(), name: nil, isPreview: false)
        // Only after a fork may it keep a value that the others have let go, which they must then read.
        if outcome.sentCount > 0, try Bookkeeping.progress(in: newcomer.store)?.forks.isEmpty == false {
            try settle()
            _ = try joining.run()
        }
        let expected = try newcomer.store.dumpedRecords()
        for computer in computers {
            let difference = try computer.home.store.dumpedRecords().difference(from: expected)
            guard difference.isEmpty else {
                throw Fault(description: "The stores differ: \(Array(difference.prefix(4)))\n\(story)")
            }
            guard try computer.home.store.usedBlobs().values.allSatisfy({ $0 != nil }) else {
                throw Fault(description: "A blob is missing.")
            }
        }
        guard try newcomer.brokenRules().isEmpty, try newcomer.laptop.check().isSound else {
            throw Fault(description: "A rule is broken at the end: \(try newcomer.laptop.problems())")
        }
        let lost = try typed.subtracting(replaced).subtracting(texts(in: newcomer.store))
        guard lost.isEmpty else {
            throw Fault(description: "These texts have vanished: \(lost.sorted())\n\(story)")
        }
    }

    /// Those that are shown, or are the other value of a conflict.
    private func texts(in store: Store) throws -> Set<String> {
        let shown = try store.dumpedRecords().filter { !$0.hasPrefix(Store.conflictListName) }
        let others = try store.conflicts().compactMap(\.other).map { String(decoding: try $0.json(), as: UTF8.self) }
        let words = (shown + others).flatMap {
            $0.utf8.split(whereSeparator: { !(48...57).contains($0) && !(97...122).contains($0) })
        }
        return Set(
            words.filter { $0.starts(with: "typed".utf8) && $0.last == UInt8(ascii: "x") }.compactMap(String.init))
    }

    private func state(of number: Int) throws -> String {
        let store = computers[number].home.store
        let progress = try Bookkeeping.progress(in: store)
        let file = progress.map { "\($0.replica % 1000)-\($0.lastNumber), \($0.forks.count) forks" }
        return try "\(store.history(limit: 1).map(\.name)) \(file ?? "") \(texts(in: store).sorted())"
    }

    private func now(on number: Int) -> Date { Date() + (days + computers[number].skewDays) * 86400 }

    private func sync(_ number: Int) -> HouseholdSync {
        let computer = computers[number]
        var sync = HouseholdSync(computer.home.laptop)
        sync.options.transport = { [cloud, line = computer.line] _ in line.leading(to: cloud.transport(of: number)) }
        sync.options.clock = { [now = now(on: number)] in now }
        sync.options.segmentsPerSnapshot = 6
        sync.options.partSize = 3000
        if reusesIDs, let own = try? Bookkeeping.progress(in: computer.home.store)?.replica {
            sync.options.newReplica = { own }
        }
        return sync
    }
}
