import Checklists
import Foundation
import HTTP
import Household
import HouseholdSync
import Interchange
import KeepsakeApps
import KeepsakeStore
import Synchronization
import WebPush

extension Endpoint {
    private static let subscriptionFields = [
        Parameter("endpoint", help: "Where its push service takes messages"),
        Parameter("keys", .object, help: "Its p256dh and auth"),
        Parameter("expirationTime", .whole, help: "Browsers send it, and it is not used", isOptional: true),
        Parameter("name", help: "What to call it, unless it is paired"),
    ]
    private static let snoozeFields = [
        Parameter("itemID", .id, help: "The item"), Parameter("minutes", .whole, help: "By default 60"),
    ]

    static let reminders: [Endpoint] = [
        read("/reminders", "Your time zone, and what you hear of") { visit in
            try ReminderSettingsListing(visit.household().reminderSettings())
        },
        intent("PATCH", "/reminders", "Change those", fields: ReminderSettings.fields.parameters) { visit, intent in
            let texts = try intent.texts(for: ReminderSettings.fields.parameters)
            return try ReminderSettingsListing(
                visit.household().chooseReminderSettings(typed: texts, usualZone: visit.site.defaults.timeZone))
        },
        read("/push/key", "The server's public key, to subscribe with") { visit in
            try PushKey(publicKey: visit.site.courier.publicKey())
        },
        read("/push/subscriptions", "Your devices that ring") { visit in
            try ItemPage(items: visit.subscriptions().map(SubscriptionListing.init))
        },
        action("/push/subscriptions", "Have a browser ring", fields: subscriptionFields, status: 201) {
            visit, intent in
            try SubscriptionListing(visit.subscribe(as: intent))
        },
        action("/push/subscriptions/{id}/test", "Send a push now") { visit, _ in
            try Confirmation(message: visit.test(visit.subscription()))
        },
        action("/push/subscriptions/{id}/snooze", "Have an item ring again", fields: snoozeFields) {
            visit, intent in
            let minutes: Int = try intent.optional("minutes") ?? 60
            try ReminderQueue(visit.site.devices.open().subscriptions).snooze(
                intent.required("itemID"), minutes: minutes, on: visit.subscription(), in: visit.household())
            return Confirmation(message: "It rings again in \(minutes.counting("minute"))")
        },
        action("/push/subscriptions/{id}/remove", "Have a device ring no more") { visit, _ in
            let subscription = try visit.subscription()
            try visit.site.devices.open().subscriptions.removeAll { $0.id == subscription.id }
            return Confirmation(message: "\(subscription.name.quoted) rings no more")
        },
    ]
}

private struct PushKey: Listing {
    let publicKey: String

    static let schemaName = "PushKey"
    static let columns: [Column<PushKey>] = [Column("publicKey", \.publicKey)]
}

extension Visit {
    /// The visitor's own.
    func subscriptions() throws -> [Subscription] {
        try site.devices.existing()?.subscriptions.all().filter { $0.personID == roster.askerID } ?? []
    }

    /// A page works without knowing.
    func ringsHere() -> Bool { (try? subscriptions().contains(where: device.has)) == true }

    /// The household on the clock by which the visitor's reminders ring.
    func householdInOwnZone() throws -> HouseholdModel { try household().inOwnZone(else: site.defaults.timeZone) }

    /// Someone who sets up a device and has chosen no zone means the one that they are in.
    func adoptZoneIfUnset() throws {
        let household = try household()
        guard try household.reminderSettings().zone == nil,
            context.timeZone.identifier != site.defaults.timeZone.identifier
        else { return }
        try household.chooseReminderSettings(
            typed: ["zone": context.timeZone.identifier], usualZone: site.defaults.timeZone)
    }

    fileprivate func subscription() throws -> Subscription {
        let id = try id()
        return try subscriptions().first { $0.id == id }.found("device")
    }

    fileprivate func subscribe(as intent: Intent) throws -> Subscription {
        let keys: [String: String] = try intent.required("keys")
        var draft = Subscription()
        draft.endpoint = try intent.required("endpoint")
        draft.p256dh = keys["p256dh"] ?? ""
        draft.auth = keys["auth"] ?? ""
        let givenName: String? = try device.paired?.name ?? intent.optional("name")
        draft.name = givenName ?? Devices.Kind.browser.label.description
        draft.deviceID = device.id
        draft.origin = origin
        draft.language = request.language == nil ? "" : context.locale.identifier
        try site.courier.target(of: draft)
        try adoptZoneIfUnset()
        let household = try householdInOwnZone()
        let devices = try site.devices.open()
        let subscription = try devices.subscriptions.add(draft, in: household)
        // A device that was revoked meanwhile must not be left ringing.
        if let paired = device.paired, try !devices.isUnchanged(paired) {
            try devices.subscriptions.removeAll { $0.id == subscription.id }
            throw Doorkeeper.unpaired
        }
        try sync().ringFromHere()
        return subscription
    }

    /// Waits for the push service, and says what it answered.
    fileprivate func test(_ subscription: Subscription) throws -> Message {
        let announcement = Announcement(title: "Keepsake", body: "Reminders ring on this device.", subject: .today)
        let answer = Mutex<PushSender.Outcome?>(nil)
        let answered = DispatchSemaphore(value: 0)
        site.courier.send(announcement, to: subscription, as: nil) { outcome, _ in
            answer.withLock { $0 = outcome }
            answered.signal()
        }
        _ = answered.wait(timeout: .now() + PushSender.patienceSeconds + 2)
        switch answer.withLock(\.self) ?? .failed("did not answer.", retryAfter: nil) {
        case .accepted: return "The push service has accepted it. It should show in a moment."
        case .gone: throw Refusal(.conflict, "That device no longer takes pushes. Turn them on there again.")
        case .refused(let fault), .failed(let fault, _): throw Failure(502, "pushFailed", "The push service \(fault)")
        }
    }
}
