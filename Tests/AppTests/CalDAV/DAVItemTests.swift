import Checklists
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

@testable import CalDAV
@testable import HTTP

/// Requests in the shapes that the clients are reported to send.
struct DAVItemTests {
    static let apple = """
        UID:apple
        SUMMARY:Call tomorrow\\, early
        STATUS:NEEDS-ACTION
        DTSTART;TZID=America/New_York:20260320T090000
        DUE;TZID=America/New_York:20260320T090000
        GEO:1.50;2.250
        X-OWN;X-NAME="a:b":one,two;three\\;
        BEGIN:VALARM
        ACTION:DISPLAY
        TRIGGER;VALUE=DATE-TIME:20260320T130000Z
        END:VALARM
        BEGIN:VALARM
        ACTION:DISPLAY
        TRIGGER;VALUE=DATE-TIME:19760401T005545Z
        X-APPLE-PROXIMITY:ARRIVE
        END:VALARM
        """

    let client: DAVClient
    let model: ChecklistsModel
    let list: Checklist.ID

    init() throws {
        client = try DAVClient()
        model = client.model
        list = try model.createList("Home").id
    }

    func add(_ line: String, parts: String...) throws -> ChecklistItem {
        let item = try model.add(line, to: .list(list), understanding: true)
        for name in parts { try model.add(name) { ($0.parentID, $0.isChecked) = (item.id, true) } }
        return item
    }

    func rows(of other: Checklist.ID? = nil) throws -> [String] {
        try model.outline(of: other ?? list).records.map { item in
            [item.parentID.map { _ in "-" }, item.name, item.isChecked ? "✓" : nil, item.due?.description]
                .sentence(separator: " ") ?? ""
        }
    }

    @Test func whatIsSentComesBackAndOnlyAChangeChangesIt() throws {
        let sent = DAVClient.calendar(Self.apple)
        let path = client.path(of: list, "some%2Fname")
        let answer = client.ask("PUT", path, sent, ["if-none-match": "*"])
        #expect(answer.status == 201 && answer["ETag"] != nil)
        try client.restart()
        #expect(client.ask("GET", path).text == sent && client.ask("GET", path)["ETag"] == answer["ETag"])
        let item = try #require(model.items(in: list).all().first)
        #expect(item.name == "Call tomorrow, early" && item.details()?.description == "due 2026-03-20 14:00")
        // By then Berlin's clocks have gone forward too.
        try model.edit(item.id) { $0.due = Day("2026-04-03") }
        let moved = sent.replacing("20260320T090000", with: "20260403T080000").replacing(
            "20260320T13", with: "20260403T12")
        #expect(client.ask("GET", path).text == moved)
        try client.home.laptop.undo()
        #expect(client.ask("GET", path).text == sent)
        #expect(try client.home.laptop.exporting("ics").contains("GEO:1.50;2.250"))
    }

    @Test func anItemIsServedWithAllThatAClientCanShow() throws {
        let item = try add("Rent every last friday for 3 times at 9am remind me 3 days before #home !")
        let text = client.ask("GET", client.path(of: item)).text
        let lines = [
            "STATUS:NEEDS-ACTION", "PRIORITY:1", "CATEGORIES:home", "DUE:20260327T090000", "DTSTART:20260327T090000",
            "RRULE:FREQ=MONTHLY;INTERVAL=1;BYDAY=-1FR;COUNT=3", "TRIGGER;VALUE=DATE-TIME:20260324T080000Z",
        ]
        #expect(lines.filter { !text.contains($0 + "\r\n") } == [])
        var echoed = try client.edit(item) { $0 }
        (echoed.upload, echoed.typed) = (nil, item.typed)
        #expect(echoed == item)
        let plain = client.ask(
            "PUT", client.path(of: list, "a"), DAVClient.calendar("UID:a\nSUMMARY:A\nDUE:20260320T090000"))
        #expect(plain["ETag"] == nil && client.ask("GET", client.path(of: list, "a")).text.contains("20260320T080000Z"))
    }

    @Test func whatAClientCannotHoldSurvivesItsEdit() throws {
        let couple = try Couple(in: client.home)
        let parent = try add("Clean")
        let item = try model.add("Sink every 3 days when done remind me 1 day before #home", understanding: true) {
            item in
            (item.parentID, item.assigneeID) = (parent.id, couple.member.id)
        }
        let strip = { (text: String) in
            text.without("CATEGORIES", "RELATED-TO").replacing(/(?s)BEGIN:VALARM.*END:VALARM\r\n/, with: "")
        }
        let edited = try client.edit(item) { strip($0).replacing("Sink", with: "Basin") }
        #expect(edited.name == "Basin" && edited.details() == item.details())
        #expect(edited.parentID == parent.id && edited.assigneeID == couple.member.id)
        client.agent = "org.tasks/14 (okhttp3)"
        let emptied = try client.edit(edited, strip)
        #expect(emptied.tags == [] && emptied.parentID == nil && emptied.activeReminders == [])
    }

    @Test func aWriteWithoutAConditionChangesOnlyWhatTheClientChanged() throws {
        let item = try add("Call friday 3pm remind me 1 hour before")
        let served = client.ask("GET", client.path(of: item)).text
        try model.edit(item.id) { $0.name = "Call the bank" }
        try DAVClient(in: client.home).edit(item) { $0.replacing("STATUS", with: "LOCATION:Desk\r\nSTATUS") }
        try client.restart()
        client.ask("PUT", client.path(of: item), served.replacing("DUE:20260320", with: "DUE:20260321"))
        let edited = try model.item(item.id)
        #expect(client.ask("GET", client.path(of: item)).text.contains("LOCATION:Desk"))
        #expect(
            edited.name == "Call the bank"
                && edited.details()?.description == "due 2026-03-21 15:00, remind 1 hour before")
        #expect(
            client.ask("GET", client.path(of: item)).text.matches(of: /TRIGGER.*/).map(\.0) == [
                "TRIGGER;VALUE=DATE-TIME:20260321T130000Z"
            ])
    }

    @Test(arguments: ["plain", "Apple", "Tasks.org", "Thunderbird", "todoman"], [false, true])
    func eachWayToTickARepeatAdvancesItOnce(way: String, isReversed: Bool) throws {
        let item = try add("Bins every monday #home", parts: "Glass")
        try model.edit(item.id) { $0.sectionID = try model.sectionID(named: "Outside", in: list) }
        let path = client.path(of: item)
        let served = client.ask("GET", path).text
        let advanced = served.replacing("20260323", with: "20260330")
        let renamed = { (text: String) in (client.path(of: list, "new.ics"), text.replacing(item.uid, with: "new")) }
        let occurrence =
            "BEGIN:VTODO\r\nUID:\(item.uid)\r\nRECURRENCE-ID;VALUE=DATE:20260323\r\nSTATUS:COMPLETED\r\nEND:VTODO\r\n"
        let writes: [(String, String)] =
            switch way {
            case "Apple": [renamed(served.ticked.without("RRULE")), (path, advanced)]
            case "Tasks.org": [(path, advanced)]
            case "Thunderbird": [(path, served.replacing("END:VCALENDAR", with: occurrence + "END:VCALENDAR"))]
            case "todoman": [(path, served.ticked.without("RRULE")), renamed(advanced.without("CATEGORIES"))]
            default: [(path, served.ticked)]
            }
        // A client sends again what it got no answer to, also after a restart.
        for _ in 0..<3 {
            for (path, text) in isReversed ? writes.reversed() : writes {
                #expect(client.ask("PUT", path, text).status < 300)
            }
            if isReversed { try client.restart() }
        }
        let open = try model.items(in: list, includingDone: false).all().filter { $0.name == "Bins" }
        #expect(open.map { $0.details()?.description } == ["due 2026-03-30, every week on Monday, #home"])
        #expect(try model.subitems(of: open[0]).map(\.isChecked) == [false] && open[0].sectionID != nil)
    }

    @Test func aTickOfATimeThatIsTickedAlreadyChangesNothing() throws {
        let item = try add("Bins every monday")
        let served = client.ask("GET", client.path(of: item)).text
        for _ in 0..<2 { try model.setChecked(item.id, to: true) }
        for text in [served.ticked, served.replacing("20260323", with: "20260330")] {
            client.ask("PUT", client.path(of: item), text)
        }
        #expect(try rows() == ["Bins 2026-04-06"])
    }

    @Test func aRuleThatCannotBeFollowedIsKeptAndADeletedTimeIsSkipped() throws {
        let rule = "RRULE:FREQ=MONTHLY;BYDAY=MO,TU;BYSETPOS=2"
        let odd = try client.put("SUMMARY:Odd\nDUE;VALUE=DATE:20260320\n\(rule)", uid: "odd", in: list)
        try model.edit(odd.id) { $0.name = "Renamed" }
        #expect(odd.recurrence == nil && client.ask("GET", client.path(of: odd)).text.contains(rule))
        let weekly = try client.edit(add("Bins every monday")) {
            $0.replacing("STATUS", with: "EXDATE;VALUE=DATE:20260323,20260330\r\nSTATUS")
        }
        #expect(weekly.due == Day("2026-04-06"))
    }

    @Test func aParentMayArriveLateAndADeeperOneIsKeptByName() throws {
        try client.put("SUMMARY:Child\nRELATED-TO:parent", uid: "child", in: list)
        let deep = try client.put("SUMMARY:Deep\nRELATED-TO:other-child", uid: "deep", in: list)
        let parent = try client.put("SUMMARY:Parent", uid: "parent", in: list)
        try client.put("SUMMARY:Other\nRELATED-TO:parent", uid: "other-child", in: list)
        #expect(try rows() == ["Deep", "Parent", "- Child", "- Other"])
        #expect(client.ask("GET", client.path(of: deep)).text.contains("RELATED-TO:other-child"))
        #expect(client.ask("DELETE", client.path(of: parent)).status == 204)
        #expect(try rows() == ["Child", "Deep", "Other"])
        try client.home.store.undo(step: client.home.store.lastStep())
        #expect(try rows() == ["Deep", "Parent", "- Child", "- Other"])
    }

    @Test(arguments: ["PUT DELETE", "DELETE PUT", "MOVE"])
    func aMoveKeepsTheItemWhole(methods: String) throws {
        let couple = try Couple(in: client.home)
        let other = try model.createList("Trip").id
        let item = try add("Pack #bag", parts: "Socks")
        try model.edit(item.id) { $0.assigneeID = couple.member.id }
        let (old, new) = (client.path(of: item), client.path(of: other, "moved.ics"))
        let text = client.ask("GET", old).text.without("CATEGORIES")
        for method in methods.words {
            let answer =
                method == "PUT"
                ? client.ask(method, new, text, ["if-none-match": "*"])
                : client.ask(method, old, "", ["destination": new])
            #expect(answer.status < 300)
            try client.restart()
        }
        let moved = try model.item(item.id)
        #expect(try rows() == [] && rows(of: other) == ["Pack", "- Socks ✓"])
        #expect(moved.tags == ["bag"] && moved.assigneeID == couple.member.id && client.ask("GET", new).status == 200)
    }

    @Test func aStaleAddressNeitherDoublesAMovedItemNorBringsItBack() throws {
        let other = try model.createList("Trip").id
        let item = try client.put("SUMMARY:Pack", uid: "a", in: list)
        #expect(
            client.ask("PUT", client.path(of: other, "a.ics"), DAVClient.calendar("UID:b\nSUMMARY:Namesake")).status
                == 201)
        try model.edit(item.id) { $0.listID = other }
        try client.put("SUMMARY:Pack bags", uid: "a", in: list)
        var token = ""
        #expect(try rows() == [] && rows(of: other) == ["Namesake", "Pack bags"])
        #expect(try client.sync(other, &token) == ["a.ics", "\(item.id).ics"])
    }

    @Test func noStaleWriteTakesAnythingOutOfAPrivateList() throws {
        let secret = try Couple(in: client.home).owner.addPrivateList("Gifts").id
        let (item, parent) = try (client.put("SUMMARY:Scarf", uid: "a", in: list), add("Party", parts: "Cake"))
        let (cake, text) = try (model.subitems(of: parent)[0], client.ask("GET", client.path(of: parent)).text)
        client.ask("DELETE", client.path(of: parent))
        let moved = try model.edit(all: [item.id, cake.id]) { ($0.listID, $0.note) = (secret, "Secret") }
        client.ask("GET", client.path(of: moved[0]))
        try client.restart()
        try client.put("SUMMARY:Red scarf", uid: "a", in: list)
        client.ask("PUT", client.path(of: parent), text)
        let stranger = try DAVClient(in: client.home)
        #expect(stranger.ask("PUT", client.path(of: item), DAVClient.calendar("UID:a\nSUMMARY:Old")).status == 409)
        #expect(try rows() == ["Party"] && rows(of: secret) == ["Red scarf", "Cake ✓"])
        #expect(try model.item(item.id).note == "Secret")
    }

    /// Each is ticked here twice, and gives the days that are then served.
    @Test(arguments: [
        (
            "DTSTART;VALUE=DATE:20260401\nDUE;VALUE=DATE:20260405\nRRULE:FREQ=MONTHLY;BYMONTHDAY=1",
            ["20260505", "20260605"]
        ),
        ("DTSTART;VALUE=DATE:20260401\nDUE;VALUE=DATE:20260403\nRRULE:FREQ=WEEKLY;BYDAY=FR", ["20260410", "20260417"]),
        ("DUE;TZID=America/New_York:20260406T210000\nRRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=9", ["20260413", "20260420"]),
        ("DUE;VALUE=DATE:20260406\nRRULE:FREQ=WEEKLY\nEXDATE;VALUE=DATE:20260413,20260427", ["20260420", "20260504"]),
    ])
    func aTickHereFollowsTheClientsRule(lines: String, days: [String]) throws {
        let item = try client.put("SUMMARY:Chore\n\(lines)", uid: "a", in: list)
        let rule = try #require(lines.firstMatch(of: /RRULE:[^\n]*?(?=;COUNT|\n|$)/)).0
        for day in days {
            try model.setChecked(item.id, to: true)
            let text = client.ask("GET", client.path(of: item)).text
            #expect(text.firstMatch(of: /DUE.*:(\d{8})/)?.1 == day[...] && text.contains(rule))
        }
    }

    @Test(arguments: [
        ("Rent 2026-03-31 every month", ["20260430", "20260531"], "due 2026-05-31, every month"),
        ("Pills today every day for 3 times", ["20260319"], "due 2026-03-19, every day ending after 2 times"),
        ("Mop 2026-03-01 every 3 days when done", ["20260304"], "due 2026-03-21, every 3 days when done"),
    ])
    func aClientThatMovesARepeatOnLosesNothingOfIt(line: String, days: [String], details: String) throws {
        var item = try add(line)
        for day in days { item = try client.edit(item) { $0.replacing(/DATE:\d{8}/, with: "DATE:\(day)") } }
        #expect(item.details()?.description == details)
    }

    @Test func aCancelledRepeatEndsAndOneOfAnotherAppSaysSo() throws {
        #expect(try client.edit(add("Bins every monday")) { $0.replacing("NEEDS-ACTION", with: "CANCELLED") }.isChecked)
        let odd = try client.put("SUMMARY:Pay\nDUE:20260401\nRRULE:FREQ=MONTHLY;BYMONTHDAY=1,15", uid: "a", in: list)
        #expect(odd.details()?.description == "due 2026-04-01, repeats in another app")
        try model.setChecked(odd.id, to: true)
        #expect(try client.home.laptop.steps().first == "Ticked “Pay”, which ends its repeat")
    }

    @Test func anAlarmAndACategoryOutlastChangesHere() throws {
        let alarm = "BEGIN:VALARM\nTRIGGER;VALUE=DATE-TIME:20260401T070000Z\nEND:VALARM"
        let item = try client.put("SUMMARY:Call\nCATEGORIES:Home Office\n\(alarm)", uid: "a", in: list)
        try model.edit(item.id) { ($0.due, $0.tags) = (Day("2026-04-02"), $0.tags + ["new"]) }
        #expect(try client.edit(item) { $0.replacing("Call", with: "Ring") }.reminders == [Reminder(days: 1)])
        let text = client.ask("GET", client.path(of: item)).text
        #expect(text.contains("20260401T070000Z") && text.contains("CATEGORIES:Home Office"))
    }

    @Test func aFirstZoneLeavesWhatWasSentAtItsInstant() throws {
        let item = try client.put(Self.apple.replacing("UID:apple\n", with: ""), uid: "apple", in: list)
        let served = client.ask("GET", client.path(of: item)).text
        try client.home.laptop.chooseReminderSettings(
            typed: ["zone": "America/New_York"], usualZone: #require(TimeZone(identifier: "Europe/Berlin")))
        #expect(
            try model.item(item.id).time?.rawValue == "09:00" && client.ask("GET", client.path(of: item)).text == served
        )
    }

    @Test func aClientsOwnOrderIsFollowed() throws {
        for (name, rank) in [("B", 20), ("C", 30), ("A", 10)] {
            try client.put("SUMMARY:\(name)\nX-APPLE-SORT-ORDER:\(rank)", uid: name, in: list)
        }
        try client.put("SUMMARY:A\nX-APPLE-SORT-ORDER:25", uid: "A", in: list)
        #expect(try rows() == ["B", "A", "C"])
    }
}
