import Foundation

/// One transaction in the history.
public struct HistoryStep: Hashable, Sendable, Identifiable {
    /// The step's number. Numbers grow, and none is used twice.
    public let id: Int64
    /// The name that its transaction was given. An undo or a redo has the name of the step that it concerns.
    public let name: String
    /// The device that made it.
    public let device: String
    /// When it was made.
    public let date: Date
    /// Whether a later step has taken it back.
    public let isTakenBack: Bool

    let kind: StepKind

    /// Whether it took back an edit.
    public var isUndo: Bool { kind == .undo }
    /// Whether it took back an undo.
    public var isRedo: Bool { kind == .redo }
}

extension Connection {
    /// Visits the steps, newest first, until `visit` returns false. The history's limit bounds the cost.
    func scanHistory(while visit: (HistoryStep) throws -> Bool) throws {
        var takenBack: Set<Int64> = []
        try scan("SELECT step, kind, reverts, device, time, name FROM log ORDER BY step DESC") { row in
            guard let kind = StepKind(rawValue: row.integer(1)), kind != .silent else { return true }
            if let reverted = row.optionalInteger(2) { takenBack.insert(reverted) }
            return try visit(
                HistoryStep(
                    id: row.integer(0), name: row.text(5), device: row.text(3),
                    date: Date(timeIntervalSince1970: Double(row.integer(4)) / 1000),
                    isTakenBack: takenBack.contains(row.integer(0)), kind: kind))
        }
    }

    func newestStep(where matches: (HistoryStep) -> Bool) throws -> HistoryStep? {
        var found: HistoryStep?
        try scanHistory { step in
            if matches(step) { found = step }
            return found == nil
        }
        return found
    }

    func nextUndo(for device: String) throws -> HistoryStep? {
        try newestStep { $0.device == device && !$0.isUndo && !$0.isTakenBack }
    }

    /// A new edit ends the chance to redo what was undone before it.
    func nextRedo(for device: String) throws -> HistoryStep? {
        let step = try newestStep { $0.device == device && ($0.kind == .edit || $0.isUndo && !$0.isTakenBack) }
        return step?.isUndo == true ? step : nil
    }
}
