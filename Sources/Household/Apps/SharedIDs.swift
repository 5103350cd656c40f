import Foundation
import KeepsakeStore

/// Makes the ids of records that two synced computers may each add, such as the rows of one statement.
///
/// Both give such a record the same id, so it counts once. In a store that does not sync, ids are random as all others.
package struct SharedIDs {
    package let areShared: Bool

    private let store: Store
    private var given: Set<UUID> = []

    package init(in store: Store) throws {
        self.store = store
        areShared = try store.isSyncing()
    }

    /// The first of the ids for what `name` says that no record has, or has had.
    package mutating func id(named name: String, in list: String) throws -> UUID {
        guard areShared else { return UUID() }
        var number = 1
        while true {
            let id = UUID(digestOf: Data("\(list) \(number) \(name)".utf8))
            if given.insert(id).inserted, try !store.hasOrHad(RecordName(list: list, id: id)) { return id }
            number += 1
        }
    }
}

extension ScopedStore {
    /// The id for a record of which the asker has at most one with this name.
    package func ownID<Record>(named name: String = "", in list: ListDefinition<Record>) throws -> UUID {
        var ids = try SharedIDs(in: whole)
        return try ids.id(named: "\(personID) \(name)", in: list.name)
    }
}
