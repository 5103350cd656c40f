import Checklists
import Household
import KeepsakeStore
import TestSupport
import Testing

/// Today is Wednesday, 18 March 2026, at noon.
struct SchedulingTests {
    let store: Store
    let model: ChecklistsModel

    init() throws {
        store = try Store.inMemory()
        model = ChecklistsModel(store: store, context: try .fixed())
    }

    @Test(
        arguments: [
            ("Call tomorrow at 5pm about it", "Call about it", "due 2026-03-19 17:00"),
            ("Pay on Friday !", "Pay", "due 2026-03-20, high priority"),
            ("Gym wednesday", "Gym", "due 2026-03-25"), ("Plan next week #work", "Plan", "due 2026-03-23, #work"),
            ("Ask in 3 days", "Ask", "due 2026-03-21"),
            ("Tax 5 March", "Tax", "due 2027-03-05"), ("Leap Feb 29th", "Leap", "due 2028-02-29"),
            ("Go 2026-05-04", "Go", "due 2026-05-04"),
            ("Pills at 8:30", "Pills", "due 2026-03-19 08:30"),
            ("Bins every monday", "Bins", "due 2026-03-23, every week on Monday"),
            ("Mop every 2 weeks when done", "Mop", "due 2026-03-18, every 2 weeks when done"), ("Today", "Today", nil),
            ("Sun cream at 3.50, #1 pick!", "Sun cream at 3.50, #1 pick!", nil),
            ("Check every door on 31 February", "Check every door on 31 February", nil),
        ] as [(String, String, String?)])
    func typingSetsFieldsAndCanBeDeclined(text: String, name: String, details: String?) throws {
        let item = try model.add(text, understanding: true)
        #expect(item.name == name && item.details()?.description == details)
        let declined = try model.keepAsTyped(item.id)
        #expect(declined.name == text && declined.details()?.description == nil)
    }

    @Test(arguments: [
        ("every month", "2026-12-31", ["2027-01-31", "2027-02-28", "2027-03-31"]),
        ("yearly", "2028-02-29", ["2029-02-28", "2030-02-28", "2031-02-28", "2032-02-29"]),
        ("daily", "2020-01-01", ["2026-03-19", "2026-03-20"]), ("every 2 weeks", "2026-02-03", ["2026-03-31"]),
        ("every month", "2025-01-20", ["2026-03-20"]),
        ("weekdays", "2026-03-19", ["2026-03-20", "2026-03-23"]),
        ("every 3 weekdays", "2026-03-21", ["2026-03-25", "2026-03-30"]),
        ("every 2 weeks on mon and fri", "2026-03-16", ["2026-03-20", "2026-03-30"]),
        ("every 3 days when done", "2026-01-01", ["2026-03-21", "2026-03-21"]),
    ])
    func aTickShowsTheNextDay(rule: String, due: String, next: [String]) throws {
        let item = try model.add("Chore", due: Day(due)) { $0.recurrence = try Recurrence(typed: rule) }
        #expect(try next.map { _ in try model.setChecked(item.id, to: true).due?.description } == next)
    }

    /// Each pair of instants has one time on the clock, just after midnight or just before, around a clock change.
    /// In UTC both fall on other days, and with the first one's offset so does the second.
    @Test(arguments: [
        ("Europe/Berlin", "2026-03-27T23:30:00Z", "2026-03-29T22:30:00Z", ["2026-03-28", "2026-03-31"]),
        ("America/New_York", "2026-10-31T03:30:00Z", "2026-11-02T04:30:00Z", ["2026-10-31", "2026-11-02"]),
    ])
    func aRepeatFollowsTheLocalClockThroughAClockChange(
        zone: String, typedAt: String, tickedAt: String, days: [String]
    ) throws {
        let before = ChecklistsModel(store: store, context: try .fixed(typedAt, zone: zone))
        let after = ChecklistsModel(store: store, context: try .fixed(tickedAt, zone: zone))
        let item = try before.add("Pills every day at 02:30", understanding: true)
        let ticked = try after.setChecked(item.id, to: true)
        #expect(
            [item.details()?.description, ticked.details()?.description] == days.map { "due \($0) 02:30, every day" })
    }

    @Test func subitemsFollowTheirItem() throws {
        let items = try model.addLines("Clean every day\nSink\nFloor\nShop", understanding: true)
        let outline = {
            try model.outline(of: items[0].listID).records.map {
                ($0.parentID == nil ? "" : "-") + $0.name + ($0.isChecked ? "✓" : "")
            }
        }
        for item in items[1...2] { try model.setIndented(item.id, to: true) }
        try model.setChecked(items[1].id, to: true)
        try model.move(items[0].id, to: .after(items[1].id))
        #expect(try outline() == ["Shop", "Clean", "-Sink✓", "-Floor"])
        #expect(refusal { try model.edit(items[3].id) { $0.parentID = items[1].id } }?.kind == .invalid)
        try model.setChecked(items[0].id, to: true)
        try model.move(items[2].id, to: .after(items[3].id))
        #expect(try outline() == ["Shop", "-Floor", "Clean", "-Sink"])
        let other = try model.createList("Other")
        try model.edit(items[0].id) { $0.listID = other.id }
        try model.delete(items[3].id)
        #expect(try outline() == [] && model.outline(of: other.id).records.map(\.name) == ["Clean", "Sink"])
    }
}
