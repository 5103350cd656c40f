import Foundation
import KeepsakeStore

/// A household's people at one moment, and which of them is asking.
package struct Roster: Sendable {
    /// The first is an owner.
    package let all: [Person]
    package let askerID: Person.ID

    /// - Parameter asker: With nil, the first person asks.
    package init(_ all: [Person], asker: Person.ID? = nil) {
        self.all = all
        askerID = asker ?? Self.firstID(among: all)
    }

    package init(of store: Store, asker: Person.ID? = nil) throws {
        self.init(try store.query(Person.list).all(), asker: asker)
    }

    /// Who acts where nobody is named.
    package var firstID: Person.ID { Self.firstID(among: all) }
    package var asker: Person? { self[askerID] }
    /// Until then, nothing needs to say whose it is.
    package var hasSeveral: Bool { all.count > 1 }
    package var isAskerOwner: Bool { asker?.isOwner ?? (all.isEmpty && askerID == Person.founderID) }
    package var choices: [Choice] { all.map { Choice($0.id.uuidString, Message(verbatim: $0.name)) } }

    package subscript(id: Person.ID?) -> Person? { all.first { $0.id == id } }

    /// Whether someone with this id is in the household. Before there are people, the founder is.
    package func has(_ id: Person.ID) -> Bool { self[id] != nil || id == firstID }

    /// - Parameter action: What only an owner can do, such as "restore a backup".
    package func requireOwner(to action: Message) throws {
        guard !isAskerOwner else { return }
        let owners = Message(joining: all.filter(\.isOwner).map { Message(verbatim: $0.name) }, separator: " or ")
        throw Refusal(.forbidden, "Only an owner can \(action). Ask \(owners).")
    }

    /// The person with this name, in any letter case, or this whole id.
    package func person(named typed: String) throws -> Person {
        let name = typed.trimmingCharacters(in: .whitespaces)
        if let person = all.first(where: { $0.name.nameKey == name.nameKey }) ?? self[UUID(uuidString: name)] {
            return person
        }
        guard !all.isEmpty else {
            throw Refusal(.notFound, "There is no person \(typed.quoted). No people have been added yet.")
        }
        let names = Message(joining: all.map(\.name.quoted), separator: ", ")
        throw Refusal(.notFound, "There is no person \(typed.quoted). There are: \(names).")
    }

    package func person(orNobody typed: String) throws -> Person? {
        Self.meansNobody(typed) ? nil : try person(named: typed)
    }

    static func meansNobody(_ text: String) -> Bool {
        text.isBlank || ["none", "nobody", "-"].contains(text.lowercased())
    }

    private static func firstID(among all: [Person]) -> Person.ID {
        guard let first = all.first, !all.contains(where: { $0.id == Person.founderID }) else {
            return Person.founderID
        }
        return first.id
    }
}
