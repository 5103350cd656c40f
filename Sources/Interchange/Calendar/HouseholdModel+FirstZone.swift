import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore

extension HouseholdModel {
    /// Changes the asker's reminder settings, as one step.
    ///
    /// Until someone chooses a zone, what their CalDAV clients send is read on the server's clock. With their first zone
    /// those times are read again, so that each stays the instant that was meant.
    @discardableResult
    package func chooseReminderSettings(typed texts: [String: String], usualZone: TimeZone) throws -> ReminderSettings {
        try store.transaction { _ in
            let hadZone = try reminderSettings().zone != nil
            let settings = try editReminderSettings(typed: texts)
            guard !hadZone, let zone = settings.zone.flatMap(TimeZone.init(plainName:)) else { return settings }
            let zones = CalendarZones()
            for item in try store.query(ChecklistStorage.items).where({ $0.upload != nil && $0.time != nil }).all() {
                guard let old = item.uploadedFields(in: usualZone, zones: zones), old.due == item.dueTime,
                    let new = item.uploadedFields(in: zone, zones: zones), new.due != old.due
                else { continue }
                try checklists.edit(item.id) { new.apply(changedFrom: old, to: &$0) }
            }
            return settings
        }
    }
}

extension ChecklistItem {
    fileprivate func uploadedFields(in zone: TimeZone, zones: CalendarZones) -> TodoFields? {
        guard let calendar = upload.flatMap({ try? CalendarPart.all(in: $0.text.utf8).first }),
            let master = calendar.masterTodo
        else { return nil }
        return try? CalendarTodo(master, clock: CalendarClock(of: calendar, in: zone, zones: zones)).fields()
    }
}
