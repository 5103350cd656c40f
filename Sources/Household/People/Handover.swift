import Foundation
import KeepsakeStore

/// What becomes of the things of someone who is removed.
package struct Handover {
    package let transaction: StoreTransaction
    package let leaverID: Person.ID
    /// Who gets what was the leaver's own. With nil, that is deleted.
    package let heirID: Person.ID?
    /// Who counts from now on as the maker of what the leaver made.
    package let keeperID: Person.ID

    package init(in transaction: StoreTransaction, from leaverID: Person.ID, to heirID: Person.ID?, keeper: Person.ID) {
        self.transaction = transaction
        self.leaverID = leaverID
        self.heirID = heirID
        keeperID = heirID ?? keeper
    }

    /// Passes on the records that the leaver made. Without an heir, the private ones are deleted.
    ///
    /// - Parameter fit: Changes a record that has been passed on, so that it keeps its list's rules.
    package func pass<Record: Concealable>(
        _ list: ListDefinition<Record>, delete: (UUID) throws -> Void, fit: (inout Record) throws -> Void = { _ in }
    ) throws {
        for record in try transaction.query(list).all() where record.maker == leaverID {
            if record.privateTo != nil, heirID == nil {
                try delete(record.id)
                continue
            }
            var passed = record
            passed.pass(to: keeperID)
            try fit(&passed)
            try transaction.update(record.id, in: list) { $0 = passed }
        }
    }

    /// Gives the leaver's records to the heir, or deletes them.
    package func pass<Record: Personal>(_ list: ListDefinition<Record>) throws {
        let mark = Person.mark(of: leaverID)
        for id in try transaction.query(list).where({ $0.personID == mark }).ids() {
            if let heirID {
                try transaction.update(id, in: list) { $0.personID = Person.mark(of: heirID) }
            } else {
                try transaction.remove(id, from: list)
            }
        }
    }

    /// Where a shared record names the leaver, it now names the heir, or nobody.
    package func replace<Record>(_ field: WritableKeyPath<Record, Person.ID?>, in list: ListDefinition<Record>) throws {
        for id in try transaction.query(list).where(field, is: leaverID).ids() {
            try transaction.update(id, in: list) { $0[keyPath: field] = heirID }
        }
    }
}
