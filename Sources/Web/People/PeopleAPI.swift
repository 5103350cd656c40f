import Foundation
import HTTP
import Household
import KeepsakeApps

extension Endpoint {
    private static let fields = Person.fields.parameters
    private static let newPersonID = Parameter("id", .id, help: "The new id, of anyone but the first person")
    private static let heir = Parameter("heir", help: "The name or id of who gets what was theirs")
    private static let deletes = Parameter("deletes", .flag, help: "Whether what was their own is deleted instead")

    static let people: [Endpoint] = [
        read("/people", "The household's people, the first one first") { visit in
            let model = try visit.household().people
            return try ItemPage(items: model.all().map(model.listing(of:)))
        },
        intent("POST", "/people", "Add a person", fields: fields + [newPersonID], status: 201) { visit, intent in
            let model = try visit.household().people
            let person = try model.add(intent.required("name"), id: intent.newID()) { person in
                try intent.apply(to: &person, for: visit)
            }
            return model.listing(of: person)
        }.wrapped { visit, respond in
            let response = try respond()
            guard let notice = try visit.unclaimedNotice() else { return response }
            return response.warning(notice)
        },
        intent("PATCH", "/people/{id}", "Change a person", fields: fields + [.isTyping]) { visit, intent in
            let model = try visit.household().people
            let person = try model.edit(visit.id(), isTyping: intent.isTyping()) { person in
                try intent.apply(to: &person, for: visit)
            }
            return model.listing(of: person)
        },
        intent("POST", "/people/{id}/remove", "Remove a person, and revoke their devices", fields: [heir, deletes]) {
            visit, intent in
            let heir = try intent.text("heir").map(visit.roster.person(named:))
            guard try (heir == nil) == (intent.optional("deletes") == true) else {
                throw Refusal(.invalid, "Say what becomes of what was theirs: give either “heir” or “deletes”.")
            }
            let model = try visit.household().people
            return try model.listing(of: model.remove(visit.id(), handingOverTo: heir?.id))
        }.wrapped { visit, respond in
            let response = try respond()
            // A request that is sent again may come after an undo.
            if try !visit.household().store.roster().has(visit.id()) {
                try visit.site.devices.existing()?.revokeAll(of: visit.id())
            }
            return response
        },
        Endpoint(
            "POST", "/people/{id}/choose", "Have this browser be a person, on a server without pairing",
            bodyLimit: 1024,
            reply: .json(Confirmation.self)
        ) { visit in
            guard visit.device.paired == nil else {
                throw Refusal(.forbidden, "A paired device stays its person's. An owner can give it to another.")
            }
            let person = try visit.roster[visit.id()].found("person")
            // What rings here would be another person's.
            try visit.site.devices.existing()?.subscriptions.removeAll { [device = visit.device] subscription in
                device.has(subscription) && subscription.personID != person.id
            }
            return Visitor.choosing(person, in: try Response(encoding: Confirmation(message: "Hello, \(person.name)")))
        },
    ]
}

extension Intent {
    fileprivate func apply(to person: inout Person, for visit: Visit) throws {
        try Person.fields.parse(texts(for: Person.fields.parameters), into: &person, for: visit.household().store)
    }
}

extension Visit {
    /// For a script that has just added someone.
    fileprivate func unclaimedNotice() throws -> Message? {
        let roster = try household().store.roster()
        guard let devices = try site.devices.existing(),
            let question = try ScopedDevices(devices, among: roster).question()
        else {
            return nil
        }
        return "\(question) PATCH /api/v1/devices/ID with a “person” says it."
    }
}
