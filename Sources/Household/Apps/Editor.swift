import Observation

/// One record for a form to bind to, as in `TextField("Name", text: $editor.draft.name)`. Each change is saved at once.
///
/// Keystrokes in one field are undone together, and what other devices change shows in ``draft``.
@MainActor
public final class Editor<Draft: Equatable & Sendable>: Observable {
    package typealias Change = (inout Draft) throws -> Void

    /// What was last set, and what the store held after that.
    private struct Typed {
        let draft: Draft
        let stored: Draft
        let error: (any Error)?
    }

    private let registrar = ObservationRegistrar()
    private let read: () throws -> Draft
    private let edit: (Change) throws -> Void
    private var lastRead: Draft
    private var typed: Typed?

    package init(read: @escaping () throws -> Draft, edit: @escaping (Change) throws -> Void) throws {
        self.read = read
        self.edit = edit
        lastRead = try read()
    }

    /// The record as it was typed, until something else changes it.
    ///
    /// So a name keeps the space after its last word, though it is stored without, and one that was refused stays there
    /// to be corrected. If the record cannot be read any more, this is its last value.
    public var draft: Draft {
        get {
            _ = refresh()
            return typed?.draft ?? lastRead
        }
        set { registrar.withMutation(of: self, keyPath: \.draft) { save(newValue) } }
    }

    /// Why ``draft`` is not what is stored: it was refused, could not be saved, or the record is gone.
    public var error: (any Error)? { refresh() ?? typed?.error }

    /// Reading the store is observable. Returns why that failed.
    private func refresh() -> (any Error)? {
        registrar.access(self, keyPath: \.draft)
        do {
            lastRead = try read()
            if typed?.stored != lastRead { typed = nil }
            return nil
        } catch {
            return error
        }
    }

    private func save(_ new: Draft) {
        var failure: (any Error)?
        do {
            try edit { [lastRead] stored in
                guard stored == lastRead else {
                    throw Refusal(.conflict, "It has just been changed elsewhere. Make your change again.")
                }
                stored = new
            }
        } catch {
            failure = error
        }
        _ = refresh()
        typed = Typed(draft: new, stored: lastRead, error: failure)
    }
}
