import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

extension CommandSection {
    static let people = CommandSection(commands: Command.people)
}

extension Command {
    fileprivate static let people = [list("people"), list("people list"), add, edit, remove]

    private static let name = Argument(name: "NAME", help: "The person's name")
    private static let fields = Person.fields.parameters
    private static let heir = Option(name: "--to", value: "P", help: "Hand what was theirs over to this person")
    private static let delete = Option(
        name: "--delete", help: "Delete their private lists and cards, and their workouts, instead")

    private static func list(_ words: String) -> Command {
        Command(words, "Show the household's people", examples: [words]) { call in
            let model = try call.household().people
            let all = try model.all()
            let terminal = call.terminal
            try call.show(all.map(model.listing(of:))) {
                let asker = try model.current()
                for person in all {
                    let details = [person.isOwner ? "owner" : "member", person == asker ? "you" : nil].sentence() ?? ""
                    terminal.print("\(terminal.text(person.name, .bold))  \(terminal.text(details, .faint))")
                }
                if all.isEmpty {
                    terminal.note("There are no people yet. Start with yourself: `keepsake people add NAME`.")
                }
            }
        }
    }

    private static let add = Command(
        "people add", "Add a person. The first is the owner, and takes what is there", arguments: [name],
        options: fields.options(except: [name]),
        examples: ["people add Me", "people add Partner --color green --units imperial"]
    ) { call in
        let model = try call.household().people
        let person = try model.add(call[name]) { try apply(call, to: &$0) }
        let laterRole: Message = person.isOwner ? "an owner" : "a member"
        let role: Message = try model.all().count == 1 ? "the owner, who takes what is there" : laterRole
        try call.show(model.listing(of: person), or: "Added \(person.name), \(role)")
        try askWhoseDevices(call)
    }

    private static let edit = Command(
        "people edit", "Change a person's name, role or preferences", arguments: [name], options: fields.options(),
        examples: ["people edit Partner --role owner", "people edit Me --language de-CH --week-start monday"]
    ) { call in
        guard !call.texts(of: fields).isEmpty else { throw call.usageError("Give a field to change, such as --name.") }
        let model = try call.household().people
        let person = try model.edit(model.person(named: call[name]).id) { try apply(call, to: &$0) }
        try call.show(model.listing(of: person), or: "Saved \(person.name)")
    }

    private static let remove = Command(
        "people rm", "Remove a person, and revoke their devices", arguments: [name], options: [heir, delete],
        examples: ["people rm Guest --to Me", "people rm Guest --delete"]
    ) { call in
        guard call.has(heir) != call.has(delete) else {
            throw call.usageError("Say what becomes of what was theirs: give either \(heir.usage) or \(delete.usage).")
        }
        let model = try call.household().people
        let heir = try call[heir].map(model.person(named:))
        let leaver = try model.remove(model.person(named: call[name]).id, handingOverTo: heir?.id)
        try call.pairedDevices()?.revokeAll(of: leaver.id)
        let outcome = heir.map { "\($0.name) has what was theirs" } ?? "What was their own is deleted"
        try call.show(model.listing(of: leaver), or: "Removed \(leaver.name). \(outcome).")
        call.terminal.note("`keepsake undo --step \(try call.store().lastStep())` takes that back.")
    }

    private static func apply(_ call: Call, to person: inout Person) throws {
        try Person.fields.parse(call.texts(of: fields), into: &person, for: call.household().store)
    }

    /// A script is told how to answer later.
    private static func askWhoseDevices(_ call: Call) throws {
        guard let paired = try call.pairedDevices() else { return }
        let roster = try call.roster()
        let devices = ScopedDevices(paired, among: roster)
        let names = roster.all.map(\.name).joined(separator: ", ")
        for device in try devices.unclaimed() where !call.has(.json) {
            while let answer = call.terminal.ask("Whose is \(device.name.quoted)? (\(names), or Return to say later)") {
                guard let person = try? roster.person(named: answer) else { continue }
                _ = try devices.give(device.id.uuidString, to: person)
                break
            }
        }
        try call.remindOfUnclaimed(among: devices)
    }
}

extension Option {
    static let makePrivate = Option(name: "--private", help: "Only you see it")
    static let share = Option(name: "--shared", help: "The whole household sees it")
}

extension Call {
    /// Whether the command makes a record private. Nil if it does not say.
    func privacy() throws -> Bool? {
        guard has(.makePrivate) != has(.share) else {
            if has(.share) { throw usageError("Give either --private or --shared.") }
            return nil
        }
        return has(.makePrivate)
    }

    /// Says who can still see a record that the command has made private.
    func tellOfPrivacy() throws {
        guard has(.makePrivate) else { return }
        terminal.note(try roster().privacyNotice(among: pairedDevices()?.all() ?? []).description)
    }
}
