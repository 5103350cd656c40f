import Foundation
import KeepsakeStore

/// A conflict is as private as its record.
extension ScopedStore {
    package func conflicts() throws -> [SyncConflict] {
        try whole.conflicts().filter { conflict in
            guard let privacy = lists[conflict.list]?.privacy else { return true }
            var audience = privacy.audience(ofJSON: conflict.lastBody)
            // The first person sees what is in a container that is lost, but not in one that was deleted.
            if let container = audience.container, try whole.body(of: container) == nil {
                audience = Privacy.byChoice.audience(ofJSON: try whole.deletedBody(of: container))
            }
            return try belongs(to: audience)
        }
    }

    /// Whether everyone sees a record that, with the value that has lost, only one person would.
    package func isSharedByMerge(_ conflict: SyncConflict) throws -> Bool {
        guard let privacy = lists[conflict.list]?.privacy else { return false }
        let audiences = try [conflict.keptBody, conflict.otherBody].map { body in
            let audience = privacy.audience(ofJSON: body)
            guard let container = audience.container else { return audience }
            return Privacy.byChoice.audience(ofJSON: try whole.body(of: container))
        }
        guard case .person = audiences[1] else { return false }
        return audiences[0] == .everyone
    }

    /// Every page asks, so none is read unless some may be hidden.
    package func conflictCount() throws -> Int {
        let all = try whole.conflictCount()
        return try all > 0 && hasPeople() ? conflicts().count : all
    }

    /// What the record with this id is called, in whichever list it is. Nil if the asker sees none.
    package func title(ofRecord id: UUID) throws -> String? {
        for list in lists.values {
            let record = RecordName(list: list.name, id: id)
            guard let body = try whole.body(of: record), try sees(record) else { continue }
            return list.describer.title(body)
        }
        return nil
    }

    package func describer(of list: String) -> RecordDescriber? { lists[list]?.describer }
}
