import Foundation
import Synchronization

/// What an app has worked out of a store, and keeps in memory for as long as that is open.
package final class Memos: Sendable {
    private struct Key: Hashable {
        let type: ObjectIdentifier
        let id: UUID
    }

    private let values = Mutex<[Key: any Sendable]>([:])

    package subscript<Value: Sendable>(type: Value.Type, id: UUID) -> Value? {
        get { values.withLock { $0[Key(type: ObjectIdentifier(type), id: id)] } as? Value }
        set { values.withLock { $0[Key(type: ObjectIdentifier(type), id: id)] = newValue } }
    }
}
