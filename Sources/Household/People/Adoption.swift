import Foundation
import KeepsakeStore

/// Fits the records of a JSON export to the people of the store that imports it. Give it the entries in order.
///
/// A file is the importer's own if it has no people, or is the export of a member who is not in this household. What was
/// that one person's then becomes the importer's. Any other file keeps its people, but only an owner adds them.
package struct Adoption {
    /// The member whose export it is.
    package var authorID: Person.ID?

    private let store: ScopedStore
    private let roster: Roster
    private var hasPeople = false
    /// The ids of the file's people who are not added.
    private var strangers: Set<String> = []

    package init(into store: ScopedStore) throws {
        self.store = store
        roster = try store.roster()
    }

    /// Whether the file is that of a store without people, and its importer not the one whose records name nobody.
    package var isFromAnotherFounder: Bool { !hasPeople && store.ownMark != nil }

    /// What the user should know of that.
    package var note: Message? {
        guard !strangers.isEmpty else { return nil }
        let rest: Message = "Its people are not added, so what named them names nobody."
        return isFromOutsider ? "What was the own of the person who exported it becomes yours. \(rest)" : rest
    }

    /// Nil if the entry is left out.
    package mutating func fit(_ entry: DumpEntry) throws -> DumpEntry? {
        if case .record(Person.list.name, let key, _) = entry {
            hasPeople = true
            guard let id = key.stringValue.flatMap(UUID.init(uuidString:)), isLeftOut(id) else { return entry }
            strangers.insert(id.uuidString)
            return nil
        }
        guard isFromAnotherFounder || !strangers.isEmpty else { return entry }
        return try store.changing(entry) { list, fields in
            if isFromAnotherFounder { list.dropFoundersFields(from: &fields) }
            for (name, value) in fields where name != list.privacy?.field {
                guard let id = value.stringValue, strangers.contains(id) else { continue }
                fields[name] = replacement(for: id)
            }
            if isFromAnotherFounder || isFromOutsider { list.privacy?.pass(&fields, to: store.personID) }
        }
    }

    private var isFromOutsider: Bool { authorID.map(roster.has) == false }

    private func isLeftOut(_ id: Person.ID) -> Bool { isFromOutsider || (!roster.isAskerOwner && !roster.has(id)) }

    private func replacement(for stranger: String) -> StoredValue {
        guard stranger == authorID?.uuidString, let importer = roster.asker else { return .null }
        return .string(importer.id.uuidString)
    }
}
