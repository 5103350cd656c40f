import Foundation

/// One transaction in the history.
public struct HistoryStep: Hashable, Sendable, Identifiable {
    /// The step's number. Numbers grow, and none is used twice.
    public let id: Int64
    /// The name that its transaction was given. An undo or a redo has the name of the step that it concerns.
    public var name: String { wholeName.text }
    /// The device that made it.
    public let device: String
    /// When it was made.
    public let date: Date
    /// Whether a later step has taken it back.
    public let isTakenBack: Bool

    let kind: StepKind
    let reverts: Int64?
    package let wholeName: StepName

    /// Whether it took back an edit.
    public var isUndo: Bool { kind == .undo }
    /// Whether it took back an undo.
    public var isRedo: Bool { kind == .redo }
}

extension Connection {
    /// Visits the steps, newest first, until `visit` returns false. The history's limit bounds the cost.
    func scanHistory(while visit: (HistoryStep) throws -> Bool) throws {
        var takenBack: Set<Int64> = []
        try scan("SELECT step, kind, reverts, device, time, name, typed_field FROM log ORDER BY step DESC") { row in
            guard let kind = StepKind(rawValue: row.integer(1)), kind != .silent else { return true }
            if let reverted = row.optionalInteger(2) { takenBack.insert(reverted) }
            return try visit(
                HistoryStep(
                    id: row.integer(0), device: row.text(3),
                    date: Date(timeIntervalSince1970: Double(row.integer(4)) / 1000),
                    isTakenBack: takenBack.contains(row.integer(0)), kind: kind, reverts: row.optionalInteger(2),
                    wholeName: StepName(row.text(5), column: row.text(6))))
        }
    }

    func newestStep(where matches: (HistoryStep) throws -> Bool) throws -> HistoryStep? {
        var found: HistoryStep?
        try scanHistory { step in
            if try matches(step) { found = step }
            return found == nil
        }
        return found
    }

    /// - Parameter blockers: For each step to pass over, the step in its way. Once that is taken back, it counts again.
    func nextUndo(
        for device: String, passingOver blockers: [Int64: Int64] = [:],
        where isWanted: (HistoryStep) throws -> Bool = { _ in true }
    ) throws -> HistoryStep? {
        var takenBack: Set<Int64> = []
        return try newestStep { step in
            if step.isTakenBack { takenBack.insert(step.id) }
            if let blocker = blockers[step.id], !takenBack.contains(blocker) { return false }
            return try step.device == device && !step.isUndo && !step.isTakenBack && isWanted(step)
        }
    }

    /// A new edit ends the chance to redo what was undone before it.
    func nextRedo(for device: String) throws -> HistoryStep? {
        let step = try newestStep { $0.device == device && ($0.kind == .edit || $0.isUndo && !$0.isTakenBack) }
        return step?.isUndo == true ? step : nil
    }
}

extension Connection {
    /// The newest step after `step` that still stands and has made one of these records a cause.
    func newestStep(after step: Int64, bringingAbout causes: [RecordReference]) throws -> HistoryStep? {
        var byRecord: [RecordAddress: [RecordReference]] = [:]
        for cause in causes {
            if let list = try listID(named: cause.list) {
                byRecord[RecordAddress(list: list, key: cause.key), default: []].append(cause)
            }
        }
        var later: [HistoryStep] = []
        try scanHistory { other in
            if other.id > step { later.append(other) }
            return other.id > step
        }
        let byID = Dictionary(uniqueKeysWithValues: later.map { ($0.id, $0) })
        return try later.first { candidate in
            // An edit and its undo leave nothing that could be in the way, and their redo does again.
            let chain = sequence(first: candidate) { link in link.reverts.flatMap { byID[$0] } }
            guard !candidate.isTakenBack, !Array(chain).count.isMultiple(of: 2) else { return false }
            let changes = try changes(inStep: candidate.id) ?? []
            return changes.contains { change in
                let causes = byRecord[RecordAddress(list: change.list, key: change.key), default: []]
                return causes.contains { $0.isBroughtAbout(by: change) }
            }
        }
    }
}
