import Foundation
import KeepsakeStore

/// Fits the records of a JSON export to the people of the store that imports it. Give it the entries in order.
///
/// A file is the importer's own if it is from a store of one person, or is the export of a member who is not in this
/// household. What was that person's then becomes the importer's. Any other file keeps its people, but only an owner
/// adds them.
package struct Adoption {
    /// The member whose export it is.
    package var memberID: Person.ID?

    private let store: ScopedStore
    private let roster: Roster
    /// The file's people, who come before its other records.
    private var names: [Person.ID: String] = [:]
    /// Those of them who are not added.
    private var strangers: Set<Person.ID> = []

    package init(into store: ScopedStore) throws {
        self.store = store
        roster = try store.roster()
    }

    /// Whether the file is from a store of one person, and the importer is not the founder of this one.
    package var isFromAnotherFounder: Bool {
        guard store.ownMark != nil else { return false }
        guard !names.isEmpty else { return true }
        guard names.count == 1, names[Person.founderID] != nil, roster.has(Person.founderID) else { return false }
        return !roster.isAskerOwner || otherFounderName != nil
    }

    /// What the user should know of that.
    package var notes: [Message] {
        var notes: [Message] = []
        if isOwn { notes.append("The workouts and the private lists and cards in it become yours.") }
        if roster.hasSeveral { notes.append("Its other lists and cards are shared with the household.") }
        if !strangers.isEmpty {
            notes.append("Its people are not added. Items and expenses that name them name nobody.")
        }
        if !isOwn, let name = otherFounderName, let founder = roster[Person.founderID] {
            notes.append("Its first person, \(name.quoted), counts as \(founder.name), who gets what was theirs.")
        }
        return notes
    }

    /// Nil if the entry is left out.
    package mutating func fit(_ entry: DumpEntry) throws -> DumpEntry? {
        guard case .record(let list, let key, let json) = entry else { return entry }
        if list == Person.list.name, let id = key.stringValue.flatMap(UUID.init(uuidString:)) {
            names[id] = try StoredValue(json: json)["name"]?.stringValue ?? ""
            guard isFromOutsider || (!roster.isAskerOwner && !roster.has(id)) else { return entry }
            strangers.insert(id)
            return nil
        }
        if !isOwn { try checkHolder(of: json, key: key, in: list) }
        return isOwn || !strangers.isEmpty ? try renamed(entry) : entry
    }

    private var isFromOutsider: Bool { memberID.map(roster.has) == false }
    private var isOwn: Bool { isFromOutsider || isFromAnotherFounder }

    /// Every store's founder has the same id, so only the name can tell that the file's is someone else.
    private var otherFounderName: String? {
        guard let name = names[Person.founderID], let founder = roster[Person.founderID] else { return nil }
        return name.nameKey == founder.name.nameKey ? nil : name
    }

    private func renamed(_ entry: DumpEntry) throws -> DumpEntry {
        let author = isFromAnotherFounder ? Person.founderID : memberID
        let importer = roster.asker.map { StoredValue.string($0.id.uuidString) } ?? .null
        return try store.changing(entry) { list, fields in
            if isFromAnotherFounder { list.dropFoundersFields(from: &fields) }
            for (name, value) in fields where name != list.privacy?.field {
                guard let id = value.stringValue.flatMap(UUID.init(uuidString:)) else { continue }
                if strangers.contains(id) { fields[name] = .null }
                if isOwn, id == author { fields[name] = importer }
            }
            if isOwn { list.privacy?.pass(&fields, to: store.personID) }
        }
    }

    /// Refuses a new record that would become the own of someone whose it was not, or whose it is not the asker's to make.
    private func checkHolder(of json: [UInt8], key: StoredValue, in list: String) throws {
        guard otherFounderName != nil || !roster.isAskerOwner,
            case .person(let holder) = store.lists[list]?.privacy?.audience(ofJSON: json),
            try !store.whole.contains(key: key, in: list)
        else { return }
        let namesake = roster.all.first { $0.name.nameKey == otherFounderName?.nameKey }
        if holder == Person.founderID, let namesake {
            throw Refusal(
                .conflict,
                """
                This is the export of \(namesake.name)'s own store, and its private records would go to another person. \
                \(namesake.name) can import it, once that store has no other people.
                """)
        }
        if holder != store.personID { try roster.requireOwner(to: "import what is another person's own") }
    }
}
