import Foundation
import Household
import KeepsakeStore

/// What one person wants to hear of, and the zone in which their reminders ring.
package struct ReminderSettings: Codable, Identifiable, Hashable, Personal {
    package var id = UUID.unset
    package var personID: Person.ID?
    /// A name such as `Europe/Berlin`. With nil, the server's counts.
    package var zone: String?
    /// With nil there is no digest.
    package var digest: TimeOfDay?
    package var tellsOfGiven = true
    package var tellsOfBills = true

    /// The name is part of the stored format.
    static let list = ListDefinition("reminder-settings", defaults: ReminderSettings())
        .belonging(to: Person.list, by: \.personID, onDelete: .refuse)
    static let stored = AppList(list, noun: "Settings of reminders", fields: fields)

    package static let fields = Fields(of: ReminderSettings(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<ReminderSettings, ReminderSettings>] {
        switch key {
        case .id, .personID: []
        case .zone:
            [
                Field(
                    "zone", \.zone, as: .zone, label: "Time zone",
                    help: "Where you are, such as Europe/Berlin, or none for the server's")
            ]
        case .digest:
            [Field("digest", \.digest, as: .time, label: "Morning digest", help: "When to hear of the day, or none")]
        case .tellsOfGiven:
            [
                Field(
                    "given", \.tellsOfGiven, as: .flag, label: "Items given to me",
                    help: "Whether to hear of an item that is given to you: true or false")
            ]
        case .tellsOfBills:
            [
                Field(
                    "bills", \.tellsOfBills, as: .flag, label: "Bills that are coming",
                    help: "Whether to hear of a bill \(Notice.billDays) days ahead: true or false")
            ]
        }
    }
}

package struct ReminderSettingsListing: Listing {
    private let settings: ReminderSettings

    package init(_ settings: ReminderSettings) { self.settings = settings }

    package static let schemaName = "ReminderSettings"
    package static let columns: [Column<ReminderSettingsListing>] = ReminderSettings.fields.columns(of: \.settings)
}

extension FieldType<String?> {
    fileprivate static let zone = optional(
        .line,
        parse: { text, _ in
            let name = TimeZone.knownTimeZoneIdentifiers.first { $0.isSameName(as: text.trimmed) } ?? text.trimmed
            guard TimeZone(plainName: name) != nil else {
                throw Refusal(.invalid, "\(text.quoted) is no time zone. Write it as Europe/Berlin.")
            }
            return name
        }, text: \.self)
}

extension HouseholdModel {
    /// The asker's. Until they change any, nothing is stored.
    package func reminderSettings() throws -> ReminderSettings {
        try store.query(ReminderSettings.list).first()
            ?? ReminderSettings(id: store.ownID(in: ReminderSettings.list), personID: store.ownMark)
    }

    @discardableResult
    package func editReminderSettings(typed texts: [String: String]) throws -> ReminderSettings {
        try store.transaction("Changed the settings of reminders") { transaction in
            let old = try reminderSettings()
            var settings = old
            try ReminderSettings.fields.parse(texts, into: &settings, for: store)
            if settings != old { try transaction.upsert(settings, into: ReminderSettings.list) }
            return settings
        }
    }

    /// The household on the asker's own clock, for what no browser is there to ask: reminders, CalDAV and the feed.
    ///
    /// - Parameter usual: The zone of someone who has chosen none.
    package func inOwnZone(else usual: TimeZone) throws -> HouseholdModel {
        let zone = try reminderSettings().zone.flatMap(TimeZone.init(plainName:)) ?? usual
        return HouseholdModel(store.changingContext { $0.timeZone = zone })
    }
}
