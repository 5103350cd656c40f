import Checklists
import Foundation
import Household
import KeepsakeStore

/// Decides what each subscription is sent, and when. It knows nothing of how.
package struct ReminderQueue {
    /// While the store is quiet, progress is saved only this often. After a restart, that time is looked through again.
    private static let savingSeconds = 600.0
    package static let snoozeMinutes = 1...1440

    private let subscriptions: Subscriptions
    private var progress: [Subscription.ID: (saved: Subscription.Progress, latest: Subscription.Progress)] = [:]

    package init(_ subscriptions: Subscriptions) { self.subscriptions = subscriptions }

    /// Queues what has come up since it last looked.
    ///
    /// - Parameter household: As the subscription's person sees it, in their zone.
    package mutating func collect(for subscription: Subscription, in household: HouseholdModel) throws {
        let saved = subscription.progress
        let before = progress[subscription.id].flatMap { $0.saved == saved ? $0.latest : nil } ?? saved
        let now = try Subscription.Progress(now: household)
        // After a flight to the east, the hours that the clock has jumped over still have their reminders.
        let jump = household.store.context.timeZone.secondsFromGMT(for: before.instant) - before.offset
        let start = before.instant - Double(max(jump, 0))
        var notices: [Notice] = []
        if Self.minute(of: start) < Self.minute(of: now.instant) {
            notices += try household.notices(after: start, through: now.instant)
        }
        if before.step < now.step { notices += try household.notices(ofItemsGivenIn: before.step + 1...now.step) }
        let isStale = abs(now.instant.timeIntervalSince(saved.instant)) > Self.savingSeconds || jump != 0
        guard isStale || !notices.isEmpty || now.step != saved.step else {
            return progress[subscription.id] = (saved, now)
        }
        try subscriptions.enqueue(notices, for: subscription.id, at: now.instant, progress: now)
        progress[subscription.id] = nil
    }

    /// The next to send. Those that are no longer true are dropped on the way.
    package func next(
        for subscription: Subscription, in household: HouseholdModel
    ) throws -> (delivery: Delivery, announcement: Announcement)? {
        while let delivery = try subscriptions.nextDelivery(to: subscription.id, at: household.store.context.clock()) {
            if let announcement = try Announcement(delivery.notice, in: household) { return (delivery, announcement) }
            try subscriptions.end(delivery)
        }
        return nil
    }

    /// Ends a delivery without sending it.
    package func drop(_ delivery: Delivery) throws { try subscriptions.end(delivery) }

    /// Has an item ring again on one device in some minutes, unless it is ticked or moved by then.
    package func snooze(
        _ id: ChecklistItem.ID, minutes: Int, on subscription: Subscription, in household: HouseholdModel
    ) throws {
        guard Self.snoozeMinutes.contains(minutes) else {
            throw Refusal(
                .invalid, "A reminder can be snoozed for up to \(Self.snoozeMinutes.upperBound.grouped) minutes.")
        }
        let now = household.store.context.clock()
        // To the minute, so that a double tap rings once.
        let instant = Date(timeIntervalSince1970: (Self.minute(of: now) + Double(minutes)) * 60)
        let notice = Notice(.snoozed, of: try household.checklists.item(id), at: instant)
        try subscriptions.enqueue([notice], for: subscription.id, at: now, progress: nil)
    }

    /// Everything rings on a whole minute.
    private static func minute(of instant: Date) -> Double { (instant.timeIntervalSince1970 / 60).rounded(.down) }
}
