import Foundation
import Household
import KeepsakeStore
import Observation

/// A household's people.
///
///     let partner = try household.people.add("Partner")
///     try household.acting(as: partner.id).checklists.createList("Gifts") { $0.isPrivate = true }
///
/// Each action is one step that can be undone. A member may change only their own name and preferences.
public final class PeopleModel: Observable, Sendable {
    static let limit = 50

    let store: ScopedStore

    init(_ store: ScopedStore) { self.store = store }

    /// Everyone, with the first person first.
    public func all() throws -> [Person] { try store.roster().all }

    /// Who is asking. Nil while the household has no people.
    public func current() throws -> Person? { try store.roster().asker }

    /// The person with this name, in any letter case, or this id.
    public func person(named name: String) throws -> Person { try store.roster().person(named: name) }

    /// Adds someone. The first is an owner, and takes all that is there. Later ones are members.
    ///
    /// - Parameter more: Sets other fields.
    @discardableResult
    public func add(_ name: String, more: (inout Person) throws -> Void = { _ in }) throws -> Person {
        try add(name, id: UUID(), more: more)
    }

    /// - Parameter id: That of anyone but the first person.
    package func add(_ name: String, id: UUID, more: (inout Person) throws -> Void) throws -> Person {
        try store.transaction { transaction in
            let roster = try store.roster()
            try roster.requireOwner(to: "add people")
            guard roster.all.count < Self.limit else {
                throw Refusal(.tooLarge, "A household has at most \(Self.limit) people. Remove one first.")
            }
            var draft = Person(name)
            draft.color = Person.Color.all.first { !roster.all.map(\.color).contains($0) } ?? draft.color
            draft.isOwner = roster.all.isEmpty
            try more(&draft)
            draft.id = roster.all.isEmpty ? Person.founderID : id
            let person = try validated(draft, replacing: nil, among: roster)
            transaction.title = "Added \(person.name) to the household"
            try transaction.insert(person, into: PeopleStorage.list)
            return person
        }
    }

    /// Changes a person. Only the fields that `change` alters are saved.
    ///
    /// - Parameter isTyping: Whether this is one of a run of keystrokes, which are undone together.
    @discardableResult
    public func edit(
        _ id: Person.ID, isTyping: Bool = false, _ change: (inout Person) throws -> Void
    ) throws -> Person {
        try store.transaction { transaction in
            let roster = try store.roster()
            let old = try roster[id].found("person")
            if id != store.personID { try roster.requireOwner(to: "change another person") }
            let new = try transaction.update(id, in: PeopleStorage.list) { person in
                try change(&person)
                person = try validated(person, replacing: old, among: roster)
            }
            transaction.title = Self.describeEdit(from: old, to: new)
            transaction.isTyping = isTyping
            return new
        }
    }

    /// Removes someone. What they shared stays.
    ///
    /// - Parameter heir: Who gets their private lists and cards, their workouts, the items that were given to them and
    ///   the expenses that they paid. With nil the first three are deleted, and the others name nobody.
    @discardableResult
    public func remove(_ id: Person.ID, handingOverTo heir: Person.ID?) throws -> Person {
        try store.transaction(reach: .rights) { transaction in
            let roster = try store.roster()
            try roster.requireOwner(to: "remove people")
            let leaver = try roster[id].found("person")
            let heir = try heir.map { try roster[$0].found("person") }
            guard heir != leaver else { throw Refusal(.invalid, "\(leaver.name) is leaving. Choose another person.") }
            let owners = roster.all.filter { $0.isOwner && $0 != leaver }
            guard let first = owners.first(where: { $0.id == roster.firstID }) ?? owners.first else {
                throw Refusal(.conflict, "\(leaver.name) is the only owner. Make someone else an owner first.")
            }
            transaction.title = Self.describeRemoval(of: leaver, heir: heir)
            let handover = Handover(in: transaction, from: id, to: heir?.id, keeper: first.id)
            let leaversStore = store.changingContext { $0.person = id }
            for app in HouseholdModel.apps { try app.init(leaversStore).handOver(handover) }
            try transaction.removeAll(leaversStore.query(ReminderSettings.list))
            try transaction.remove(id, from: PeopleStorage.list)
            if id == roster.firstID { try transaction.move(first.id, in: PeopleStorage.list, to: .first) }
            return leaver
        }
    }

    /// Everyone, for a view that reads without `try`.
    @MainActor
    public func liveAll() -> LiveQuery<[Person]> { store.live(placeholder: [], all) }

    package func listing(of person: Person) -> PersonListing {
        PersonListing(person: person, isCurrent: person.id == store.personID)
    }

    private func validated(_ draft: Person, replacing old: Person?, among roster: Roster) throws -> Person {
        var person = draft
        try Person.fields.save(draft, to: &person, replacing: old)
        if person.isOwner != old?.isOwner { try roster.requireOwner(to: "change a role") }
        guard person.isOwner || person.id != roster.firstID else {
            throw Refusal(
                .conflict, "\(person.name) stays an owner, since the first person acts wherever nobody is named.")
        }
        if let other = roster.all.first(where: { $0.id != person.id && $0.name.nameKey == person.name.nameKey }) {
            throw Refusal(.conflict, "There is someone called \(other.name.quoted) already. Choose another name.")
        }
        return person
    }

    private static func describeEdit(from old: Person, to new: Person) -> Message {
        if old.isOwner != new.isOwner { return new.isOwner ? "Made \(new.name) an owner" : "Made \(new.name) a member" }
        return old.name == new.name
            ? "Changed the preferences of \(new.name)" : "Renamed a person to \(new.name.quoted)"
    }

    private static func describeRemoval(of leaver: Person, heir: Person?) -> Message {
        guard let heir else { return "Removed \(leaver.name), and deleted what was their own" }
        return "Removed \(leaver.name), and handed what was theirs to \(heir.name)"
    }
}
