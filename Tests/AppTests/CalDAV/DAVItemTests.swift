import Checklists
import Foundation
import Household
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
        client.ask("PUT", client.path(of: item), served.replacing("DUE:20260320", with: "DUE:20260321"))
        let edited = try model.item(item.id)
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
        // Tasks.org opens sub-items itself.
        #expect(try model.subitems(of: open[0]).map(\.isChecked) == [way == "Tasks.org"] && open[0].sectionID != nil)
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

    @Test func aClientsOwnOrderIsFollowed() throws {
        for (name, rank) in [("B", 20), ("C", 30), ("A", 10)] {
            try client.put("SUMMARY:\(name)\nX-APPLE-SORT-ORDER:\(rank)", uid: name, in: list)
        }
        try client.put("SUMMARY:A\nX-APPLE-SORT-ORDER:25", uid: "A", in: list)
        #expect(try rows() == ["B", "A", "C"])
    }
}
