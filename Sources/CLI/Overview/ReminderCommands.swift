import Checklists
import Foundation
import Household
import Interchange
import KeepsakeApps

extension CommandSection {
    static let reminders = CommandSection(commands: Command.reminders)
}

extension Command {
    fileprivate static let reminders = [show, set]

    private static let fields = ReminderSettings.fields.parameters

    private static let show = Command(
        "reminders", "Show what you hear of, and the devices that ring", examples: ["reminders"]
    ) { call in
        try print(call.household(), for: call)
    }

    private static let set = Command(
        "reminders set", "Choose your time zone, and what you hear of", options: fields.options(),
        examples: ["reminders set --zone Europe/Berlin --digest 7:30", "reminders set --bills false"]
    ) { call in
        let texts = call.texts(of: fields)
        guard !texts.isEmpty else { throw call.usageError("Give --zone, --digest, --given or --bills.") }
        let household = try call.household()
        try household.chooseReminderSettings(typed: texts, usualZone: call.context.timeZone)
        try print(household, for: call)
    }

    private static func print(_ household: HouseholdModel, for call: Call) throws {
        let settings = try household.reminderSettings()
        try call.show(ReminderSettingsListing(settings)) {
            let terminal = call.terminal
            let texts = try ReminderSettings.fields.texts(of: settings, for: household.store)
            for field in fields {
                let value = texts[field.key].flatMap { $0.isEmpty ? nil : $0 } ?? "none"
                terminal.print("\(field.label): \(terminal.text(value))")
            }
            let own =
                try call.pairedDevices()?.subscriptions.all().filter { $0.personID == household.store.personID } ?? []
            for subscription in own {
                let state = terminal.text(subscription.state(in: call.context).description, .faint)
                terminal.print("Rings on \(terminal.text(subscription.name))  \(state)")
            }
            if own.isEmpty { terminal.note("No device rings. Choose “Ring on this device” in its Settings.") }
        }
    }
}
