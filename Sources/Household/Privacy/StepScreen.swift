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

    mutating func shows(_ step: HistoryStep.ID) throws -> Bool {
        guard let logged = try store.whole.loggedSteps(in: step...step).first else { return false }
        if !logged.lists.isDisjoint(with: concealableLists) { try reachBack(to: logged.id + 1) }
        return try shows(logged, whoseRecordsHave: records(changedBy: logged)?.map { try trail.sightings(of: $0) })
    }

    /// The verdicts on the steps after this one. Nil if those may have changed earlier verdicts.
    mutating func verdicts(after step: HistoryStep.ID) throws -> [HistoryStep.ID: Bool]? {
        var verdicts: [HistoryStep.ID: Bool] = [:]
        for logged in try store.whole.loggedSteps(in: step &+ 1 ... .max) {
            guard !logged.lists.contains(Person.list.name), let records = try records(changedBy: logged),
                records.count < Self.namedLimit
            else { return nil }
            let sightings = try records.map { try trail.sightings(of: $0) }
            guard sightings.allSatisfy({ Set($0).count == 1 }) else { return nil }
            verdicts[logged.id] = try shows(logged, whoseRecordsHave: sightings)
        }
        return verdicts
    }

    /// A record that has just turned private counts too, so that pages drop it.
    mutating func lists(changedAfter step: HistoryStep.ID) throws -> Set<String> {
        var changed: Set<String> = []
        for logged in try store.whole.loggedSteps(in: step &+ 1 ... .max) {
            changed.formUnion(logged.lists.filter { store.lists[$0] != nil && store.lists[$0]?.privacy == nil })
            changed.formUnion(logged.lists.intersection([Store.conflictListName]))
            if isOwn(logged) || logged.device == Store.syncDevice {
                changed.formUnion(logged.lists.intersection(personalLists))
            }
            for record in try records(changedBy: logged) ?? [] where try trail.sightings(of: record).contains(true) {
                changed.insert(record.list)
            }
        }
        return changed
    }

    /// Whether a transaction has given a private record to another person, though one of these steps has changed it.
    ///
    /// - Parameter steps: The newest first.
    mutating func passesOn(whatWasChangedBy steps: [HistoryStep], in transaction: StoreTransaction) throws -> Bool {
        let lists = concealableLists.union(personalLists)
        let pending = try transaction.changes(to: lists)
        let passed = Set(
            pending.filter { store.lists[$0.record.list]?.privacy?.isPassedOn(by: $0) == true }.map(\.record))
        guard !passed.isEmpty else { return false }
        trail.goBack(over: pending)
        for step in steps {
            try reachBack(to: step.id)
            for change in try store.whole.changes(inStep: step.id, to: lists) ?? [] {
                let containers = try trail.knownAudiences(of: change.record).compactMap(\.container)
                if !passed.isDisjoint(with: containers + [change.record]) { return true }
            }
        }
        return false
    }

    /// The last that the history knows of who saw a record which is gone.
    mutating func lastAudience(of record: RecordName, in transaction: StoreTransaction) throws -> Audience {
        if reach == .max { trail.goBack(over: try transaction.changes(to: concealableLists)) }
        try reachBack(to: 0)
        return try trail.knownAudiences(of: record).first { $0 != .unknown } ?? .unknown
    }

    private func isOwn(_ step: LoggedStep) -> Bool { Signature(stored: step.device).personID == store.personID }

    /// - Parameter sightings: Nil if the step's entry is damaged.
    private func shows(_ step: LoggedStep, whoseRecordsHave sightings: [[Bool]]?) throws -> Bool {
        // An owner's handover, import or repair may change what is hidden, but its name tells of none of it.
        if step.lists.contains(Person.list.name) { return true }
        guard let sightings else { return isOwn(step) }
        let isAllSeen = sightings.joined().allSatisfy(\.self)
        let isRevert = step.reverts != nil
        if isOwn(step) {
            if isRevert, sightings.isEmpty { return try showsNamesake(of: step) ?? true }
            return isAllSeen || sightings.contains { $0.last == false }
        }
        guard isAllSeen, try !isPersonal(step) else { return false }
        return try !isRevert || showsNamesake(of: step) == true
    }

    /// An undo may find little or nothing left to change, and its name still tells of all that its namesake did.
    private func showsNamesake(of step: LoggedStep) throws -> Bool? {
        var screen = StepScreen(for: store)
        return try namesake(of: step).map { try screen.shows($0) }
    }

    /// The edit whose name an undo or a redo has. Nil if the history no longer holds it.
    private func namesake(of step: LoggedStep) throws -> HistoryStep.ID? {
        var link = step
        while let reverted = link.reverts {
            guard reverted < link.id, let earlier = try store.whole.loggedSteps(in: reverted...reverted).first else {
                return nil
            }
            link = earlier
        }
        return link.id
    }

    private func isPersonal(_ step: LoggedStep) throws -> Bool {
        guard step.lists.isDisjoint(with: personalLists) else { return true }
        let mixed = step.lists.filter { store.lists[$0]?.foundersFields.isEmpty == false }
        guard store.ownMark != nil, !mixed.isEmpty else { return false }
        let changes = try store.whole.changes(inStep: step.id, to: mixed) ?? []
        return changes.contains { store.lists[$0.record.list]?.changesFoundersFields(in: $0) == true }
    }

    /// Those that can be private, or nil if the step's entry is damaged. The trail must cover all later steps.
    private mutating func records(changedBy step: LoggedStep) throws -> [RecordName]? {
        guard !step.lists.isDisjoint(with: concealableLists) else { return [] }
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
