import Foundation
import Household
import KeepsakeApps
import KeepsakeSync

/// Each server has its own subscriptions, and a phone may have subscribed to two. So one computer rings for each person.
extension HouseholdSync {
    /// The computer that sends the asker's reminders, if that is another which still syncs.
    package func otherRingingComputer() throws -> SyncDevice? {
        guard let id = household.ringingComputer(), let status = try status(), id != status.deviceID else { return nil }
        return status.devices.first { $0.id == id }
    }

    package func ringFromHere() throws {
        if let status = try status() { try household.ring(from: status.deviceID) }
    }

    /// Takes on the reminders of these people if no other computer has, and lets go of everyone else's.
    package func offerToRing(for subscribers: Set<Person.ID>) throws {
        guard let own = try status()?.deviceID else { return }
        let roster = try household.store.roster()
        for person in Set(roster.all.map(\.id) + [roster.firstID]) {
            let theirs = household.acting(as: person)
            if subscribers.contains(person) {
                if try HouseholdSync(theirs).otherRingingComputer() == nil { try theirs.ring(from: own) }
            } else if theirs.ringingComputer() == own {
                try theirs.ring(from: nil)
            }
        }
    }
}
