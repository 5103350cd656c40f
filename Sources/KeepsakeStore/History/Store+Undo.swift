extension Store {
    /// The step that ``undo()`` would take back. Reading it is observable.
    public func nextUndo() throws -> HistoryStep? {
        try readHistory { try $0.nextUndo(for: device) }
    }

    /// The undo that ``redo()`` would take back. Reading it is observable.
    public func nextRedo() throws -> HistoryStep? {
        try readHistory { try $0.nextRedo(for: device) }
    }

    /// Takes back this device's last step, even one from before a relaunch. Later edits to other fields stay.
    ///
    /// - Returns: That step, or nil if there is nothing to undo.
    /// - Throws: A ``StoreError`` of the kind `conflict` if a later change would be lost, or `brokenRule`.
    @discardableResult
    public func undo() throws -> HistoryStep? { try takeBack(.lastEdit) }

    /// Makes this device's last undone step again.
    ///
    /// - Returns: The undo that was taken back, or nil if there is nothing to redo.
    /// - Throws: A ``StoreError`` of the kind `conflict` if a later change would be lost, or `brokenRule`.
    @discardableResult
    public func redo() throws -> HistoryStep? { try takeBack(.lastUndo) }

    /// Takes back one chosen step, of any device, and leaves the later ones.
    ///
    /// - Throws: A ``StoreError``: `conflict` if a later change would be lost or the step is taken back already,
    ///   `notFound` if the history no longer holds it.
    public func undo(step: HistoryStep.ID) throws { try takeBack(.step(step)) }

    private enum UndoTarget {
        case lastEdit, lastUndo
        case step(HistoryStep.ID)
    }

    /// The step that an undo would take back, other than those that a later step is known to be in the way of.
    package func nextUndo(
        passingOver blockers: [HistoryStep.ID: HistoryStep.ID], where isWanted: (HistoryStep) throws -> Bool
    ) throws -> HistoryStep? {
        try readHistory { try $0.nextUndo(for: device, passingOver: blockers, where: isWanted) }
    }

    /// Takes back a step, and checks the rules at once, also inside a transaction.
    ///
    /// - Parameter isRepair: Whether the step has mended violations, which its undo may then bring back.
    package func undoWithinRules(step: HistoryStep.ID, isRepair: Bool) throws {
        try withWriter { writer in
            try undo(step: step)
            try RuleCheck(store: self, writer: writer).enforce(undoesRepair: isRepair)
        }
    }

    /// The step with this number, if it can be taken back.
    ///
    /// - Parameter isWanted: A step that fails it counts as one that the history does not hold.
    package func undoableStep(_ id: HistoryStep.ID, where isWanted: (HistoryStep) throws -> Bool) throws -> HistoryStep
    {
        try readHistory { try Self.undoableStep(id, through: $0, where: isWanted) }
    }

    @discardableResult
    private func takeBack(_ target: UndoTarget) throws -> HistoryStep? {
        try withWriter { writer in
            let connection = try writer.connection
            let step =
                switch target {
                case .lastEdit: try connection.nextUndo(for: device)
                case .lastUndo: try connection.nextRedo(for: device)
                case .step(let id): try Self.undoableStep(id, through: connection)
                }
            guard let step else { return nil }
            try writer.revert(step)
            return step
        }
    }

    func readHistory<Value>(_ body: (Connection) throws -> Value) throws -> Value {
        try feed.noteAccess(to: .history)
        return try database.read(body)
    }

    private static func undoableStep(
        _ id: HistoryStep.ID, through connection: Connection,
        where isWanted: (HistoryStep) throws -> Bool = { _ in true }
    ) throws -> HistoryStep {
        guard let step = try connection.newestStep(where: { $0.id <= id }), step.id == id, try isWanted(step) else {
            throw StoreError(.notFound, "Step \(id) is not in the history, so it cannot be undone.")
        }
        guard !step.isTakenBack else { throw StoreError(.conflict, "That step has been undone already.") }
        return step
    }
}
