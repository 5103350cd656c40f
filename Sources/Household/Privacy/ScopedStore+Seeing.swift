import Foundation
import KeepsakeStore

/// Who sees what. All that ``ScopedStore`` gives has passed through here.
extension ScopedStore {
    package func sees<Record: Storable>(_ record: Record) throws -> Bool {
        guard let record = record as? any Guarded else { return true }
        return try belongs(to: record.audience)
    }

    /// The same for a record's JSON.
    func sees(json: [UInt8]?, in list: String) throws -> Bool {
        guard let privacy = lists[list]?.privacy else { return true }
        return try belongs(to: privacy.audience(ofJSON: json))
    }

    /// The same for a record that may not be readable.
    package func sees(_ record: RecordName) throws -> Bool {
        try lists[record.list]?.privacy == nil || sees(json: whole.body(of: record), in: record.list)
    }

    func belongs(to audience: Audience) throws -> Bool { try belongs(to: audience, at: context.glance) }

    /// - Parameter container: The record that all of the query's are in, if there is one.
    func screened<Record>(
        _ query: RecordQuery<Record>, of list: ListDefinition<Record>, inside container: UUID? = nil
    ) -> RecordQuery<Record> {
        guard let type = Record.self as? any Guarded.Type else { return query }
        guard let container else { return query.screened { test(for: list) } }
        let audience = type.privacy.audience(of: container)
        return query.screened {
            guard try !belongs(to: audience) else { return nil }
            return { _ in false }
        }
    }

    /// A test for one read. If a container cannot be looked up, its records stay out of sight.
    func test<Record>(for list: ListDefinition<Record>) -> @Sendable (Record) -> Bool {
        guard let type = Record.self as? any Guarded.Type else { return { _ in true } }
        let glance = context.glance ?? Glance()
        let privacy = type.privacy
        let isContainer = type is any Concealable.Type
        return { [name = list.name] record in
            guard let record = record as? any Guarded else { return true }
            let isSeen = (try? belongs(to: privacy.audience(of: record.guardValue), at: glance)) == true
            if isContainer { glance[.container(RecordName(list: name, id: record.id))] = isSeen }
            return isSeen
        }
    }

    private func belongs(to audience: Audience, at glance: Glance?) throws -> Bool {
        switch audience {
        case .everyone: return true
        case .person(let id): return id == personID
        case .unknown: return try roster().firstID == personID
        case .container(let container):
            if let known = glance?[audience] { return known }
            let isSeen = try belongs(to: Privacy.byChoice.audience(ofJSON: whole.body(of: container)))
            glance?[audience] = isSeen
            return isSeen
        }
    }

    /// Refuses unless the record's maker is the one who makes it private, or shares it.
    package func settlePrivacy<Record: Concealable>(
        of new: inout Record, replacing old: Record, named name: String
    ) throws {
        guard new.privateTo != old.privateTo else { return }
        let roster = try roster()
        if let keeper = roster[roster.keeper(of: old)], keeper.id != personID {
            throw Refusal(
                .forbidden, "Only \(keeper.name) can make \(name.quoted) private. Make a copy of your own instead.")
        }
        new.pass(to: personID)
    }
}
