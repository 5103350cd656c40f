import Checklists
import Expenses
import Foundation
import Household
import KeepsakeStore

/// Finds what the asker is to be told of.
extension HouseholdModel {
    /// What rings after one instant and up to another. Of an item's reminders only the latest counts, and so of digests.
    func notices(after start: Date, through end: Date) throws -> [Notice] {
        let settings = try reminderSettings()
        let reminders = try checklists.reminders(after: start, through: end).reversed().distinct(by: \.item.id)
        var notices = reminders.reversed().map { Notice(.reminder, of: $0.item, reminder: $0.reminder, at: $0.instant) }
        if let (day, instant) = latest(settings.digest, upTo: end), instant > start {
            notices.append(Notice(kind: .digest, instant: instant, day: day))
        }
        if settings.tellsOfBills, let (day, instant) = latest(settings.digest ?? DueTime.morning, upTo: end),
            instant > start
        {
            let near = try expenses.comingBills().filter { (day...day.adding(days: Notice.billDays)).contains($0.next) }
            notices += near.map { Notice(kind: .bill, instant: instant, recordIDs: [$0.id], day: $0.next) }
        }
        return notices
    }

    /// The items that others have given to the asker in some steps, with one notice for each step.
    func notices(ofItemsGivenIn steps: ClosedRange<Int64>) throws -> [Notice] {
        guard try store.hasPeople(), try reminderSettings().tellsOfGiven else { return [] }
        let list = ChecklistStorage.items
        var decided: Set<UUID> = []
        var notices: [Notice] = []
        for step in try store.whole.loggedSteps(in: steps) where step.lists.contains(list.name) {
            // A merge does not say who has made its changes.
            let giver = step.device == Store.syncDevice ? nil : Signature(stored: step.device).personID
            let changes = try store.whole.changes(inStep: step.id, to: [list.name]) ?? []
            // The newest step that changed who an item is for says who gave it.
            let changed = changes.filter { Self.mayGive($0) && decided.insert($0.record.id).inserted }
            // An undo brings back what was theirs, and a CalDAV client can only carry that along.
            guard giver != store.personID, step.reverts == nil, try !changes.contains(where: isUpload) else { continue }
            let given = changed.map(\.record.id).filter {
                (try? store.record($0, in: list))?.assigneeID == store.personID
            }
            guard !given.isEmpty else { continue }
            let instant = Date(timeIntervalSince1970: Double(step.time) / 1000)
            notices.append(Notice(kind: .given, instant: instant, recordIDs: given, step: step.id, giverID: giver))
        }
        return notices.reversed()
    }

    private func isUpload(_ change: StoredChange) throws -> Bool {
        let bodies: [[UInt8]?] = try change.isInsert ? [nil, store.whole.body(of: change.record)] : change.bodies
        let texts = bodies.map { body in body.flatMap { try? StoredValue(json: $0) }?["upload"]?["text"]?.stringValue }
        return texts.first != texts.last
    }

    private static func mayGive(_ change: StoredChange) -> Bool {
        let assignees = change.bodies.map { (try? StoredValue(json: $0))?["assigneeID"]?.stringValue }
        return change.isInsert || assignees.first != assignees.last
    }

    /// The last time that the clock showed this.
    private func latest(_ time: TimeOfDay?, upTo end: Date) -> (day: Day, instant: Date)? {
        let zone = store.context.timeZone
        guard let time, let today = Day(end, in: zone) else { return nil }
        return [today, today.adding(days: -1)].map { ($0, $0.instant(at: time, in: zone)) }.first { $0.1 <= end }
    }
}
