import Checklists
import Expenses
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

/// A device that has taken pushes since Wednesday, 18 March 2026, at noon in UTC.
private struct Phone {
    private let home: Home
    private let person: Person.ID?
    private let subscriptions: Subscriptions
    private var queue: ReminderQueue

    init(in home: Home, of person: Person.ID? = nil) throws {
        self.home = home
        self.person = person
        subscriptions = try Devices(besideStoreAt: home.scratch.storeURL).subscriptions
        queue = ReminderQueue(subscriptions)
        var draft = Subscription()
        (draft.name, draft.endpoint) = ("Phone", "https://push.example/\(person?.uuidString ?? "")")
        _ = try subscriptions.add(draft, in: household(at: "2026-03-18T12:00"))
    }

    private var subscription: Subscription {
        get throws { try #require(subscriptions.all().first { $0.personID == person ?? Person.founderID }) }
    }

    mutating func restart() { queue = ReminderQueue(subscriptions) }

    /// Finds what is due, but does not get it through.
    mutating func fail(at time: String) throws { try queue.collect(for: subscription, in: household(at: time)) }

    mutating func rings(at time: String) throws -> [String] {
        try fail(at: time)
        var texts: [String] = []
        while let (delivery, announcement) = try queue.next(for: subscription, in: household(at: time)) {
            texts.append("\(announcement.title) | \(announcement.body)")
            try subscriptions.note(fault: nil, of: subscription.id, at: .now, ending: delivery)
        }
        return texts
    }

    func snooze(_ item: ChecklistItem, at time: String) throws {
        try queue.snooze(item.id, minutes: 60, on: subscription, in: household(at: time))
    }

    private func household(at time: String) throws -> HouseholdModel {
        var context = try DeviceContext.fixed(time + ":00Z", locale: "en_GB")
        context.person = person
        return try HouseholdModel(store: home.store, context: context).inOwnZone(else: .gmt)
    }
}

struct ReminderTests {
    let home: Home

    init() throws { home = try Home() }

    @discardableResult
    func add(_ line: String) throws -> ChecklistItem { try home.laptop.checklists.add(line, understanding: true) }

    func choose(_ settings: [String: String]) throws { try home.laptop.editReminderSettings(typed: settings) }

    @Test func eachReminderRingsOnceThroughRestartsAndAClockThatIsSetBack() throws {
        var phone = try Phone(in: home)
        try add("Dentist friday 3pm remind me 1 day before, 30 minutes before")
        try add("Untimed friday")
        try add("Already past today 9am")
        #expect(try phone.rings(at: "2026-03-19T14:59") == [])
        #expect(try phone.rings(at: "2026-03-19T15:00") == ["Dentist | Tomorrow 15:00 · To do"])
        phone.restart()
        #expect(try phone.rings(at: "2026-03-19T15:01") + phone.rings(at: "2026-03-19T14:00") == [])
        #expect(try phone.rings(at: "2026-03-19T15:02") == [])
        #expect(try phone.rings(at: "2026-03-20T14:30") == ["Dentist | Today 15:00 · To do"])
        #expect(try phone.rings(at: "2026-03-25T00:00") == [])
    }

    @Test func whatWasMissedComesLateAndSaysSoUnlessItIsNoLongerTrue() throws {
        var phone = try Phone(in: home)
        try add("Bins today 7pm remind me 2 hours before and at the time")
        let (ticked, moved, deleted) = try (add("Ticked 8pm"), add("Moved 8pm"), add("Deleted 8pm"))
        try phone.fail(at: "2026-03-18T21:00")
        try home.laptop.checklists.setChecked(ticked.id, to: true)
        try home.laptop.checklists.edit(moved.id) { $0.due = Day("2026-03-19") }
        try home.laptop.checklists.delete(deleted.id)
        phone.restart()
        #expect(
            try phone.rings(at: "2026-03-19T08:00") == ["Bins | Late, from Yesterday 19:00. Yesterday 19:00 · To do"])
        #expect(try phone.rings(at: "2026-03-19T20:00") == ["Moved | Today 20:00 · To do"])
    }

    /// In Berlin, 2:30 does not come on 29 March 2026, and comes twice on 25 October.
    @Test(arguments: [
        ("2026-03-29 02:30", ["2026-03-29T01:30"]), ("2026-10-25 02:30", ["2026-10-25T00:30"]),
        ("2026-03-30 9:00 remind me 3 days before", ["2026-03-27T08:00"]),
        ("2026-03-29 4am remind me 3 hours before and on time", ["2026-03-28T23:00", "2026-03-29T02:00"]),
        ("2026-07-01 remind me on the day", ["2026-07-01T07:00"]),
    ])
    func itRingsByItsPersonsWallClock(phrase: String, times: [String]) throws {
        try choose(["zone": "europe/berlin"])
        var phone = try Phone(in: home)
        try add("Call \(phrase)")
        for time in times {
            let before = try (Date(time + ":00Z", strategy: .iso8601) - 60).formatted(.iso8601).dropLast(4)
            #expect(try [phone.rings(at: String(before)).count, phone.rings(at: time).count] == [0, 1])
        }
        #expect(try phone.rings(at: "2026-12-01T00:00") == [])
    }

    @Test func aTimeThatHadPassedDoesNotRingAfterARestart() throws {
        var phone = try Phone(in: home)
        #expect(try phone.rings(at: "2026-03-18T12:05") == [])
        try add("Past today 12:03")
        #expect(try phone.rings(at: "2026-03-18T12:05") == [])
        phone.restart()
        #expect(try phone.rings(at: "2026-03-18T12:06") == [])
    }

    @Test func aFlightNeitherSkipsNorRepeatsOne() throws {
        var phone = try Phone(in: home)
        try add("Call today 3pm")
        #expect(try phone.rings(at: "2026-03-18T13:00") == [])
        try choose(["zone": "Asia/Tokyo"])
        #expect(try phone.rings(at: "2026-03-18T13:01") == ["Call | Late, from Today 15:00. Today 15:00 · To do"])
        try choose(["zone": "America/New_York"])
        #expect(try phone.rings(at: "2026-03-18T13:02") + phone.rings(at: "2026-03-18T19:00") == [])
    }

    @Test func aRepeatRingsEachTimeAndASnoozeOnceMore() throws {
        var phone = try Phone(in: home)
        let pills = try add("Pills every day at 8pm")
        #expect(try phone.rings(at: "2026-03-18T20:00").count == 1)
        for _ in 0..<2 { try phone.snooze(pills, at: "2026-03-18T20:05") }
        #expect(try [phone.rings(at: "2026-03-18T21:04").count, phone.rings(at: "2026-03-18T21:05").count] == [0, 1])
        try phone.snooze(pills, at: "2026-03-18T21:06")
        try home.laptop.checklists.setChecked(pills.id, to: true)
        #expect(try phone.rings(at: "2026-03-19T20:00") == ["Pills | Today 20:00 · To do"])
    }

    @Test func anItemRingsOnlyForThoseWhoSeeItAndAreToDoIt() throws {
        let couple = try Couple(in: home)
        var (owners, members) = try (Phone(in: home), Phone(in: home, of: couple.member.id))
        try couple.member.editReminderSettings(typed: ["given": "false"])
        try add("Shared 3pm")
        try couple.owner.checklists.edit(add("Given 3pm").id) { $0.assigneeID = couple.member.id }
        try couple.owner.addPrivateList("Gifts", "Scarf 3pm")
        let turning = try couple.owner.checklists.add("Ring 3pm", to: .named("Turning"), understanding: true)
        try members.fail(at: "2026-03-18T15:00")
        try couple.owner.checklists.editList(turning.listID) { $0.isPrivate = true }
        let names = { (texts: [String]) in texts.compactMap(\.words.first) }
        #expect(try names(members.rings(at: "2026-03-18T15:00")) == ["Shared", "Given"])
        #expect(try names(owners.rings(at: "2026-03-18T15:00")) == ["Shared", "Scarf", "Ring"])
    }

    @Test func aPersonHearsOfWhatAnotherGivesThem() throws {
        let couple = try Couple(in: home)
        var phone = try Phone(in: home, of: couple.member.id)
        let items = try couple.owner.checklists.addLines("Own\nOne\nTwo\nTaken back")
        let give = { (giver: HouseholdModel, items: [ChecklistItem], person: Person.ID?) in
            try giver.checklists.edit(all: items.map(\.id)) { $0.assigneeID = person }
        }
        _ = try give(couple.member, [items[0]], couple.member.id)
        _ = try give(couple.owner, Array(items[1...]), couple.member.id)
        _ = try give(couple.owner, [items[3]], nil)
        try couple.owner.checklists.add("New") { $0.assigneeID = couple.member.id }
        #expect(
            try phone.rings(at: "2026-03-18T12:01") == ["Me gave you 2 items | One, Two", "Me gave you “New” | To do"])
        try couple.owner.checklists.edit(items[1].id) { $0.note = "Soon" }
        try couple.owner.checklists.delete(items[2].id)
        try couple.owner.undo()
        phone.restart()
        #expect(try phone.rings(at: "2026-03-18T12:02") == [])
    }

    @Test func theMorningHasADigestAndTellsOfABillOnce() throws {
        try choose(["digest": "7:30"])
        var phone = try Phone(in: home)
        _ = try home.laptop.expenses.addBill(typed: ["name": "Rent", "amount": "900", "due": "2026-03-23"])
        #expect(try phone.rings(at: "2026-03-19T07:30") == [])
        try add("Post 2026-03-19")
        try add("Bins 2026-03-20")
        let morning = try phone.rings(at: "2026-03-20T07:30")
        #expect(morning.first == "1 due today, 1 overdue | Bins, Post")
        #expect(morning.count == 2 && morning.last?.hasPrefix("A bill is coming: Rent | Mon") == true)
        #expect(try phone.rings(at: "2026-03-22T10:00") == ["2 overdue | Late, from Today 07:30. Post, Bins"])
    }

    @Test func remindersAreTypedWithinLimitsAndNeedADay() throws {
        let model = home.laptop.checklists
        let item = try add("Call")
        let set = { (texts: [String: String]) in try model.edit(item.id) { try model.parse(texts, into: &$0) } }
        #expect(refusal { try set(["reminders": "1 day before"]) }?.description.contains("needs a day") == true)
        #expect(try set(["time": "5pm"]).activeReminders == [.atTheTime])
        #expect(try set(["reminders": "None"]).activeReminders == [])
        #expect(
            try set(["reminders": "1 week before 90 min before"]).reminders?.text
                == "1 hour 30 minutes before, 7 days before")
        for text in ["soon", "367 days before", "3 days"] { #expect(refusal { try set(["reminders": text]) } != nil) }
        #expect(try set(["due": "none"]).reminders == nil)
    }

    @Test func aPersonsSettingsAndDevicesGoWithThem() throws {
        let couple = try Couple(in: home)
        try couple.member.editReminderSettings(typed: ["zone": "Asia/Tokyo"])
        #expect(try couple.owner.reminderSettings().zone == nil)
        #expect(refusal { try choose(["zone": "Mars/Olympus"]) }?.kind == .invalid)
        try couple.owner.people.remove(couple.member.id, handingOverTo: couple.owner.id)
        #expect(try couple.owner.reminderSettings().zone == nil && couple.owner.check().problems.isEmpty)
    }
}
