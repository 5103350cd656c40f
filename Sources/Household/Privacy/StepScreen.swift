import KeepsakeStore

/// Which steps of the history someone may know of. Ask about the newest first, and make one for each read.
///
/// A step is hidden if a record that it has changed was out of their sight then, or has been at any time since.
/// So a list takes its past along when it turns private, and leaves its private past behind when it is shared.
struct StepScreen {
    /// A step that changes more of one list's records has a name that tells of none of them.
    private static let namedLimit = 100

    private let store: ScopedStore
    private let isThorough: Bool
    private let personalLists: Set<String>
    private let concealableLists: Set<String>
    private var trail: Trail
    /// The oldest step that the trail covers.
    private var reach = HistoryStep.ID.max

    /// - Parameter isThorough: Whether to look at all that a large step has changed, as its undo must.
    init(for store: ScopedStore, isThorough: Bool = false) {
        self.store = store
        self.isThorough = isThorough
        let privacies = store.lists.compactMapValues(\.privacy)
        personalLists = Set(privacies.filter(\.value.isPersonal).keys)
        concealableLists = Set(privacies.keys).subtracting(personalLists)
        trail = Trail(in: store)
    }

    mutating func shows(_ step: HistoryStep) throws -> Bool {
        guard let logged = try store.whole.loggedSteps(in: step.id...step.id).first else { return false }
        let isOwn = step.personID == store.personID
        guard isOwn || logged.lists.isDisjoint(with: personalLists) else { return false }
        guard let records = try records(changedBy: logged) else { return isOwn }
        let sightings = try records.map { try trail.sightings(of: $0) }
        // Only an owner's import, repair or handover changes what its maker cannot see, and its name tells of none of it.
        if isOwn, sightings.contains(where: { $0.last == false }) { return true }
        return sightings.joined().allSatisfy(\.self)
    }

    /// Whether the steps after this one may have taken something out of the asker's sight, or brought it in.
    mutating func mayHaveChangedSight(after step: HistoryStep.ID) throws -> Bool {
        guard let lists = try store.whole.lists(changedAfter: step), !lists.contains(Person.list.name) else {
            return true
        }
        for logged in try store.whole.loggedSteps(in: step &+ 1 ... .max) {
            guard let records = try records(changedBy: logged), records.count < Self.namedLimit else { return true }
            if try records.contains(where: { try Set(trail.sightings(of: $0)).count > 1 }) { return true }
        }
        return false
    }

    /// A record that has just turned private counts too, so that pages drop it.
    mutating func lists(changedAfter step: HistoryStep.ID) throws -> Set<String> {
        var changed: Set<String> = []
        for logged in try store.whole.loggedSteps(in: step &+ 1 ... .max) {
            changed.formUnion(logged.lists.filter { store.lists[$0] != nil && store.lists[$0]?.privacy == nil })
            if Signature(stored: logged.device).personID == store.personID {
                changed.formUnion(logged.lists.intersection(personalLists))
            }
            for record in try records(changedBy: logged) ?? [] where try trail.sightings(of: record).contains(true) {
                changed.insert(record.list)
            }
        }
        return changed
    }

    /// The last that the history knows of who saw a record which is gone.
    mutating func lastAudience(of record: RecordName, in transaction: StoreTransaction) throws -> Audience {
        if reach == .max { trail.goBack(over: try transaction.changes(to: concealableLists)) }
        try reachBack(to: 0)
        return try trail.knownAudiences(of: record).first ?? .unknown
    }

    /// Those that can be private. Nil if the step's entry is damaged.
    private mutating func records(changedBy step: LoggedStep) throws -> [RecordName]? {
        guard !step.lists.isDisjoint(with: concealableLists) else { return [] }
        try reachBack(to: step.id + 1)
        guard let changes = try store.whole.changes(inStep: step.id, to: concealableLists) else { return nil }
        if step.id < reach {
            trail.goBack(over: changes)
            reach = step.id
        }
        let byList = changes.map(\.record).grouped(by: \.list)
        return byList.flatMap { _, records in records.prefix(isThorough ? .max : Self.namedLimit) }
    }

    private mutating func reachBack(to step: HistoryStep.ID) throws {
        guard step < reach else { return }
        for logged in try store.whole.loggedSteps(in: step...reach - 1)
        where !logged.lists.isDisjoint(with: concealableLists) {
            trail.goBack(over: try store.whole.changes(inStep: logged.id, to: concealableLists) ?? [])
        }
        reach = step
    }
}
