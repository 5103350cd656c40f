import Checklists
import Foundation
import Household

/// Something to tell a person. It names records and holds none of their text, which is looked up as it is sent.
package struct Notice: Codable, Hashable, Sendable {
    package enum Kind: String, Codable, Sendable {
        case reminder, snoozed, digest, given, bill
    }

    /// So many days before a bill is due, it is told of.
    static let billDays = 3

    package var kind = Kind.reminder
    /// When it is meant to ring.
    package var instant = Date.distantPast
    /// Its items, or its bill.
    var recordIDs: [UUID] = []
    /// When that is due, or the day of a digest.
    var day: Day?
    var time: TimeOfDay?
    var reminder: Reminder?
    /// The step that gave the items, and who made it.
    var step: Int64?
    var giverID: Person.ID?

    /// What it is, by the wall clock. So it stays the same through a change of zone.
    var key: String {
        let parts: [String?] = [
            kind.rawValue, recordIDs.first?.uuidString, day?.description, time?.rawValue,
            reminder.map { String($0.minutesBefore) }, step.map(String.init),
            kind == .snoozed ? String(instant.timeIntervalSince1970) : nil,
        ]
        return parts.sentence() ?? ""
    }
}

extension Notice {
    init(_ kind: Kind, of item: ChecklistItem, reminder: Reminder? = nil, at instant: Date) {
        self.init(
            kind: kind, instant: instant, recordIDs: [item.id], day: item.due, time: item.time, reminder: reminder)
    }
}
