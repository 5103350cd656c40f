import KeepsakeStore

/// Tells whether the asker may know of a step. Ask it about the newest first.
package typealias StepTest = (HistoryStep) throws -> Bool

extension ScopedStore {
    /// What one person's screen has said of the steps. Every page asks, and few changes alter an earlier answer.
    private struct Verdicts {
        let lastStep: HistoryStep.ID
        var isShown: [HistoryStep.ID: Bool] = [:]
    }

    private static let verdictLimit = 2000

    package func history(before step: HistoryStep.ID, limit: Int) throws -> [HistoryStep] {
        try screeningSteps { shows in try whole.history(before: step, limit: limit, where: shows) }
    }

    /// Reads the history through a ``StepScreen``. Inside a transaction an undo may follow, so it is thorough.
    package func screeningSteps<Value>(_ read: (_ shows: StepTest) throws -> Value) throws -> Value {
        guard try hasPeople() else { return try read { _ in true } }
        let isActing = whole.isInTransaction
        lazy var screen = StepScreen(for: self, isThorough: isActing)
        guard !isActing else { return try read { try screen.shows($0.id) } }
        var verdicts = try currentVerdicts()
        defer { whole.memos[Verdicts.self, personID] = verdicts }
        return try read { step in
            if let known = verdicts.isShown[step.id] { return known }
            let isShown = try screen.shows(step.id)
            verdicts.isShown[step.id] = isShown
            return isShown
        }
    }

    /// The lists in which something that the asker sees, or saw, has changed since a step. Nil if the log cannot tell.
    package func lists(changedAfter step: HistoryStep.ID) throws -> Set<String>? {
        let all = try whole.lists(changedAfter: step)
        guard all != nil, try hasPeople() else { return all }
        var screen = StepScreen(for: self)
        return try screen.lists(changedAfter: step)
    }

    /// Whether the undo of a handover, just made, has given back a record that its heir has changed since.
    package func hasPassedOnLaterChanges(byUndoing step: HistoryStep, in transaction: StoreTransaction) throws -> Bool {
        guard try whole.loggedSteps(in: step.id...step.id).first?.lists.contains(Person.list.name) == true else {
            return false
        }
        let standing = try whole.history(before: .max, limit: .max) { $0.id > step.id && !$0.isTakenBack && !$0.isUndo }
        var screen = StepScreen(for: self)
        return try screen.passesOn(whatWasChangedBy: standing, in: transaction)
    }

    private func currentVerdicts() throws -> Verdicts {
        let lastStep = try whole.lastStep()
        guard let earlier = whole.memos[Verdicts.self, personID], earlier.isShown.count < Self.verdictLimit else {
            return Verdicts(lastStep: lastStep)
        }
        if earlier.lastStep >= lastStep { return earlier }
        var screen = StepScreen(for: self)
        guard let later = try screen.verdicts(after: earlier.lastStep) else { return Verdicts(lastStep: lastStep) }
        return Verdicts(lastStep: lastStep, isShown: earlier.isShown.merging(later) { _, new in new })
    }
}
