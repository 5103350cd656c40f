/// Looks at what a transaction has written, just before it commits.
///
/// Only what is newly wrong is refused. So whatever is wrong now is looked for again in the state before.
final class RuleCheck {
    private struct Finding {
        let address: RecordAddress
        let violation: RuleViolation
    }

    private let store: Store
    private let writer: Writer
    private var lists: [Int64: RuledList] = [:]

    init(store: Store, writer: Writer) {
        self.store = store
        self.writer = writer
    }

    /// - Parameter undoesRepair: Whether it is an undo that is meant to bring violations back. Only those that a later
    ///   step has a part in are refused then.
    func enforce(undoesRepair: Bool = false) throws {
        try writer.runCascades()
        guard writer.rules.soundChangeCount != writer.step.changeCount else { return }
        let changes = writer.step.allChanges
        let violations = try newViolations(in: changes)
        if !violations.isEmpty {
            let changed = Set(changes.map { RecordAddress(list: $0.list, key: $0.key) })
            if writer.rules.revertedCount == changes.count, let step = writer.step.reverts {
                try refuseUndo(of: step, for: violations, changing: changed, isRepair: undoesRepair)
            } else {
                try refuseEdit(for: violations, changing: changed)
            }
        }
        writer.rules.soundChangeCount = changes.count
    }

    /// An import may bring a record that cannot be read and refers to nothing. It is kept, and nothing can mend it.
    private func refuseEdit(for violations: [RuleViolation], changing changed: Set<RecordAddress>) throws {
        for violation in violations {
            let isOtherDeleted = try isOther(of: violation, among: changed)
            if violation.kind == .reference, !isOtherDeleted, try isUnreadable(violation) { continue }
            throw violation.refusal(ofStep: .edit, isOtherDeleted: isOtherDeleted)
        }
    }

    private func refuseUndo(
        of step: Int64, for violations: [RuleViolation], changing changed: Set<RecordAddress>, isRepair: Bool
    ) throws {
        guard try !writer.connection.isLastToCount(step) else { return }
        let causes = try (isRepair ? violations : [violations[0]]).flatMap(causes(of:))
        let later = try writer.connection.newestStep(after: step, bringingAbout: causes)
        guard later != nil || !isRepair else { return }
        var error = try violations[0].refusal(
            ofStep: writer.step.kind, isOtherDeleted: isOther(of: violations[0], among: changed))
        error.stepInTheWay = later
        throw error
    }

    private func isOther(of violation: RuleViolation, among records: Set<RecordAddress>) throws -> Bool {
        guard let other = violation.other, let list = try writer.connection.listID(named: other.list) else {
            return false
        }
        return records.contains(RecordAddress(list: list, key: other.key))
    }

    private func isUnreadable(_ violation: RuleViolation) throws -> Bool {
        guard let list = try writer.connection.listID(named: violation.list) else { return false }
        return try ruledList(list).isUnreadable(violation.key)
    }

    private func causes(of violation: RuleViolation) throws -> [RecordReference] {
        guard let list = try writer.connection.listID(named: violation.list) else { return [] }
        if let causes = try ruledList(list).causes(of: violation, in: store) { return causes }
        let named = [(violation.list, violation.key), violation.other].compactMap(\.self)
        return named.map { list, key in RecordReference(list: list, key: key) }
    }

    func newViolations(in changes: [Change]) throws -> [RuleViolation] {
        var seen: Set<RecordAddress> = writer.rules.adopted
        seen.reserveCapacity(changes.count)
        var inserted = Set<RecordAddress>(minimumCapacity: changes.count)
        var found: [Finding] = []
        var touched: [RecordAddress] = []
        for change in changes where !change.isMove {
            let address = RecordAddress(list: change.list, key: change.key)
            guard seen.insert(address).inserted else { continue }
            // A setting has a value before its record is there.
            if case .inserted = change.effect, try !ruledList(address.list).isSetting { inserted.insert(address) }
            touched.append(address)
            found += try violations(of: address).map { Finding(address: address, violation: $0) }
            found += try orphans(of: address)
        }
        found += try jointFindings(among: touched)
        var known = try violationsBefore(of: Set(found.map(\.address)).subtracting(inserted))
        return try sparingFirstHolders(found.filter { known.insert($0.violation).inserted })
    }

    /// Of the records that share a unique value, one may keep it: the first that had it before, or else the first.
    private func sparingFirstHolders(_ found: [Finding]) throws -> [RuleViolation] {
        let blamed = Set(found.map(\.violation))
        var keepers: [Int64: [IndexGroup: RecordKey]] = [:]
        return try found.compactMap { finding in
            var violation = finding.violation
            guard violation.kind == .unique, let value = violation.subject else { return violation }
            let list = finding.address.list
            if keepers[list]?[value] == nil {
                let holders = try ruledList(list).holders(of: value)
                let innocent = holders.first { !blamed.contains(violation.blaming($0)) }
                keepers[list, default: [:]][value] = innocent ?? holders.first
            }
            guard let keeper = keepers[list]?[value] else { return violation }
            violation.other?.key = keeper
            return keeper == violation.key ? nil : violation
        }
    }

    private func violationsBefore(of records: Set<RecordAddress>) throws -> Set<RuleViolation> {
        guard !records.isEmpty else { return [] }
        return try writer.inStateBeforeStep {
            let check = RuleCheck(store: store, writer: writer)
            let joint = try check.jointFindings(among: Array(records)).map(\.violation)
            return Set(try records.flatMap(check.violations(of:)) + joint)
        }
    }

    private func violations(of address: RecordAddress) throws -> [RuleViolation] {
        try ruledList(address.list).violations(of: address.key, in: store)
    }

    private func jointFindings(among records: [RecordAddress]) throws -> [Finding] {
        let byList = Dictionary(grouping: records, by: \.list).sorted { $0.key < $1.key }
        return try byList.flatMap { list, records in
            try ruledList(list).jointViolations(among: records.map(\.key), in: store).map { violation in
                Finding(address: RecordAddress(list: list, key: violation.key), violation: violation)
            }
        }
    }

    /// The records that refer to one that is gone.
    private func orphans(of address: RecordAddress) throws -> [Finding] {
        let references = try writer.references(to: ruledList(address.list).list)
        guard !references.isEmpty, try !writer.connection.hasRecord(address.key, in: address.list) else { return [] }
        return try references.flatMap { stored in
            let name = try ruledList(stored.list).list.name
            return try writer.records(referringTo: address.key, by: stored).map { child in
                let violation = RuleViolation(of: child, in: name, lacking: address.key, by: stored.reference)
                return Finding(address: RecordAddress(list: stored.list, key: child), violation: violation)
            }
        }
    }

    private func ruledList(_ id: Int64) throws -> RuledList {
        if let known = lists[id] { return known }
        let ruled = try RuledList(id, in: writer)
        lists[id] = ruled
        return ruled
    }
}

extension Connection {
    /// Whether every step after this one has been taken back, last first. Its undo then gives a state that was there.
    fileprivate func isLastToCount(_ step: Int64) throws -> Bool {
        var standing: [Int64] = []
        try scan("SELECT step, reverts FROM log WHERE step > ? ORDER BY step", step) { row in
            if let last = standing.last, last == row.optionalInteger(1) {
                standing.removeLast()
            } else {
                standing.append(row.integer(0))
            }
            return true
        }
        return standing.isEmpty
    }
}
