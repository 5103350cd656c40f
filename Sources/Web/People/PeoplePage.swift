import Foundation
import Household
import KeepsakeApps

extension WebRoute {
    static let people: [WebRoute] = [
        page("/people") { visit in try PeoplePage(visit: visit).page() },
        page("/people/{id}") { visit in try PersonPage(visit).page() },
    ]
}

/// The household's people, and whose each paired device is.
struct PeoplePage {
    let visit: Visit

    private var roster: Roster { visit.roster }

    func page() throws -> Page {
        let add = HTML.addRow(roster.all.isEmpty ? "Add yourself" : "Add a person", sheet: "person-sheet")
        let rows = roster.all.map(row) + (roster.isAskerOwner ? [add] : [])
        let content: HTML = """
            \(.wayBack(("Settings", "/settings")))\(.heading("People"))
            <section id="unclaimed">\(try unclaimed())</section>
            <section id="people">\(.group(nil, rows, note: note))</section>
            <section id="chosen">\(chooser)</section>
            """
        let sheet = HTML.createSheet(
            id: "person-sheet", title: "New person", intent: "POST /api/v1/people", opens: "/people",
            fields: .nameField(placeholder: "Name"))
        return Page(
            tab: .settings, title: "People", source: "/people", content: content, back: ("Settings", "/settings"),
            extras: sheet)
    }

    private var note: Message {
        guard !roster.all.isEmpty else {
            return """
                Each person has their own workouts, and can keep lists and cards private. Start with yourself: \
                the first person is the owner, and takes what is there.
                """
        }
        return "An owner, and whoever can read the store's file, can get at everything, private or not."
    }

    private func row(of person: Person) -> HTML {
        let details = Message(joining: [person.isOwner ? "Owner" : "Member", person.id == roster.askerID ? "you" : nil])
        return """
            <a id="person-\(person.id)" class="field person" href="/people/\(person.id)">\(.avatar(person))\
            <span class="words"><span dir="auto">\(person.name)</span><span class="detail">\(details)</span></span></a>
            """
    }

    private var chooser: HTML? {
        guard visit.device.paired == nil, roster.hasSeveral else { return nil }
        let rows = roster.all.filter { $0.id != roster.askerID }.map { person in
            HTML.buttonRow(
                "Switch to \(person.name)", icon: "people", [.data(.posts, "/api/v1/people/\(person.id)/choose")])
        }
        return .group("This browser", rows, note: "Anyone at this computer can switch, so it hides nothing from them.")
    }

    private func unclaimed() throws -> HTML? {
        guard visit.device.paired != nil, let first = roster[roster.firstID] else { return nil }
        let devices = try visit.devices().unclaimed()
        guard !devices.isEmpty else { return nil }
        // Once this device is a member's it can answer for no other, so it comes last.
        let own = visit.device.paired?.id
        let ordered = devices.filter { $0.id != own } + devices.filter { $0.id == own }
        let note: Message = """
            Until you say, a device sees all that \(first.name) sees. Give a shared tablet to a member who keeps \
            nothing private.
            """
        return .group("Whose is each device?", ordered.map { Self.ownerRow(of: $0, for: visit) }, note: note)
    }

    /// A row that gives a device to another person.
    static func ownerRow(of device: Devices.Device, for visit: Visit) -> HTML {
        let choices = (device.personID == nil ? [Choice("", "Choose…")] : []) + visit.roster.choices
        let options = HTML.options(choices, selected: device.personID?.uuidString)
        return """
            <label id="device-\(device.id)" class="field">\(DeviceSettings.words(of: device, for: visit))\
            <select name="person"\([.saves(to: "/api/v1/devices/\(device.id)")])>\(options)</select></label>
            """
    }
}
