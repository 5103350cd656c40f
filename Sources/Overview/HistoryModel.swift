import Checklists
import Household
import KeepsakeStore
import Observation

/// Undo and redo across the apps, within each app's rules.
package final class HistoryModel: Observable, Sendable {
    /// A step as the command line and the API give it.
    package struct Outcome: Encodable, Sendable {
        package let step: Int64
        package let name: String
        /// What happened, for the user.
        package let message: String
    }

    private let store: Store
    private let checklists: ChecklistsModel

    package init(store: Store, context: Context) {
        self.store = store.acting(as: context.device)
        checklists = ChecklistsModel(store: store, context: context)
    }

    package func nextUndo() throws -> HistoryStep? { try store.nextUndo() }
    package func nextRedo() throws -> HistoryStep? { try store.nextRedo() }

    /// Takes back the chosen step, or else this device's last.
    package func undo(step: HistoryStep.ID? = nil) throws -> Outcome {
        try takeBack(step.map { .step($0) } ?? .lastEdit, otherwise: "There is nothing to undo from this device.")
    }

    package func redo() throws -> Outcome {
        try takeBack(.lastUndo, otherwise: "There is nothing to redo from this device.")
    }

    private func takeBack(_ target: Store.UndoTarget, otherwise refusal: String) throws -> Outcome {
        guard let step = try store.takeBack(target, verify: checklists.verify) else {
            throw Refusal(.conflict, refusal)
        }
        return Outcome(step: step.id, name: step.name, message: "\(step.isUndo ? "Redone" : "Undone"): \(step.name)")
    }
}
