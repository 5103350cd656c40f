import Checklists
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport

/// A store with an owner and a member.
struct Couple {
    let home: Home
    let owner: HouseholdModel
    let member: HouseholdModel

    init(in home: Home? = nil) throws {
        self.home = try home ?? Home()
        try self.home.laptop.people.add("Me")
        owner = self.home.laptop
        member = self.home.phone.acting(as: try owner.people.add("Partner").id)
    }
}

extension HouseholdModel {
    var id: Person.ID { store.personID }

    @discardableResult
    func addPrivateList(_ name: String, _ items: String...) throws -> Checklist {
        let list = try checklists.createList(name) { $0.isPrivate = true }
        for item in items { try checklists.add(item, to: .list(list.id), understanding: true) }
        return list
    }

    func listNames() throws -> [String] { try checklists.lists().map(\.list.name) }

    func itemNames() throws -> [String] {
        try checklists.lists().flatMap { try checklists.items(in: $0.id).all() }.map(\.name)
    }

    func steps() throws -> [String] { try history(limit: 1000).map(\.text.description) }

    func exporting(_ format: String) throws -> String {
        String(decoding: try store.whole.exporting(format, context: store.context), as: UTF8.self)
    }

    @discardableResult
    func importing(_ text: String) throws -> ImportReport { try store.whole.importing(text, context: store.context) }
}
