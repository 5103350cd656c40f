import Observation

/// What a list's readers observe. It is not generic, since a generic type's key paths are built anew at each use.
final class ListSignals: Observable, Sendable {
    enum Signal: Hashable {
        case order, unreadable, failure
        case record(RecordKey)
    }

    private let registrar = ObservationRegistrar()

    func noteAccess(to signal: Signal) { registrar.access(self, keyPath: \.[signal]) }

    func send(_ signal: Signal) { registrar.withMutation(of: self, keyPath: \.[signal]) {} }

    private subscript(signal: Signal) -> Void { () }
}
