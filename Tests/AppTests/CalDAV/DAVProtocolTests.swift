import Checklists
import Foundation
import Household
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing

@testable import CalDAV
@testable import HTTP
@testable import Web

struct DAVProtocolTests {
    let client: DAVClient
    let list: Checklist.ID

    init() throws {
        client = try DAVClient()
        list = try client.model.createList("Home & <away>").id
    }

    func find(_ names: String, at path: String, depth: String = "0") -> Response {
        let spaces = #"xmlns:A="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav" xmlns:I="http://apple.com/ns/ical/""#
        return client.ask(
            "PROPFIND", path, "<A:propfind \(spaces)><A:prop>\(names)</A:prop></A:propfind>", ["depth": depth])
    }

    @Test func aClientFindsTheListsFromTheServersName() throws {
        #expect(client.ask("PROPFIND", "/.well-known/caldav", "", ["authorization": ""])["Location"] == "/dav/")
        #expect(client.ask("OPTIONS", "/dav/")["DAV"] == "1, 3, calendar-access, extended-mkcol")
        #expect(find("<A:current-user-principal/>", at: "/").text.contains("<href>/dav/principal/</href>"))
        #expect(find("<C:calendar-home-set/>", at: "/dav/principal/").text.contains(">/dav/lists/</href>"))
        let responses = try find("<A:resourcetype/><A:displayname/><I:unknown/>", at: "/dav/lists/", depth: "1").root()
            .children
        let found = responses.compactMap { $0[.dav("propstat")]?[.prop] }
        #expect(found.map { $0[.resourceType]?[.calendar] != nil } == [false, true])
        #expect(found[1][.displayName]?.text == "Home & <away>")
        #expect(responses[1].children.last?[.dav("status")]?.text == "HTTP/1.1 404 Not Found")
        #expect(client.ask("PROPFIND", client.path(of: list)).text.contains("getctag"))
    }

    @Test func onlyACalDAVPasswordOpensItAndWrongOnesAreLimited() throws {
        let token = try client.site.devices.open().add(.api, named: "Script").secret
        let wrong = ["authorization": "Basic \(Data("any:\(token)".utf8).base64EncodedString())"]
        #expect(client.ask("PROPFIND", "/dav/", "", ["authorization": "Bearer \(token)"])["WWW-Authenticate"] != nil)
        #expect((0...20).map { _ in client.ask("PROPFIND", "/dav/", "", wrong).status }.suffix(2) == [401, 429])
        #expect(client.ask("PROPFIND", "/dav/").status == 207)
        #expect(client.ask("GET", "/api/v1/lists").status == 401)
    }

    @Test func listsAreMadeChangedAndDeletedInSteps() throws {
        let colour =
            ##"<calendar-color xmlns="http://apple.com/ns/ical/" symbolic-color="red">#FF0000FF</calendar-color>"##
        let setting = { (root: String, properties: String) in
            #"<\#(root) xmlns="DAV:"><set><prop>\#(properties)</prop></set></\#(root)>"#
        }
        let patch = { (properties: String) in
            client.ask("PROPPATCH", "/dav/lists/a%20b/", setting("propertyupdate", properties)).text
        }
        let make = setting("mkcalendar", "<displayname>Trip</displayname>\(colour)")
        #expect([0, 1].map { _ in client.ask("MKCALENDAR", "/dav/lists/a%20b/", make).status } == [201, 405])
        #expect(client.ask("MKCOL", "/dav/lists/plain/").status == 403)
        #expect(find("<I:calendar-color/>", at: "/dav/lists/", depth: "1").text.contains(colour))
        #expect(patch("<displayname>Lost</displayname><resourcetype/>").contains("424"))
        #expect(patch("<displayname>home &amp; &lt;away></displayname>").contains("403"))
        #expect(patch("<displayname>Lisbon</displayname>").contains("200"))
        #expect(client.ask("DELETE", "/dav/lists/a%20b/").status == 204)
        #expect(
            try client.home.laptop.steps().prefix(3) == [
                "Deleted the list “Lisbon”", "Renamed a list to “Lisbon”", "Created the list “Trip”",
            ])
    }

    @Test func aSyncTellsOfEveryChangeAndOfNothingElse() throws {
        let other = try client.model.createList("Other").id
        var token = ""
        let first = try client.put("SUMMARY:First", uid: "first", in: list)
        #expect(try client.sync(list, &token) == ["first.ics"])
        let before = token
        try client.model.add("Elsewhere", to: .list(other))
        #expect(try client.sync(list, &token) == [] && token == before)
        let second = try client.model.add("Second", to: .list(list))
        for name in ["S", "Se"] { try client.model.edit(second.id, isTyping: true) { $0.name = name } }
        #expect(try client.sync(list, &token) == [second.fileName])
        try client.model.edit(second.id, isTyping: true) { $0.name = "Sec" }
        try client.model.edit(first.id) { $0.listID = other }
        #expect(try client.sync(list, &token) == [second.fileName, "-first.ics"])
        try client.restart()
        try client.home.laptop.undo()
        try client.model.delete(second.id)
        #expect(try client.sync(list, &token) == ["first.ics", "-" + second.fileName])
    }

    @Test(arguments: ["restore", "erase", "prune", "zone", "unknown"])
    func aTokenThatCannotBeFollowedIsRefused(cause: String) throws {
        let store = client.home.store
        let backup = client.home.scratch.storeURL.appendingPathExtension("backup")
        var token = ""
        #expect(try client.sync(list, &token) == [])
        let item = try client.model.add("Kept", to: .list(list))
        try store.backup(to: backup)
        switch cause {
        case "restore": _ = try store.restore(from: backup)
        case "erase": try store.eraseHistory()
        case "zone": try client.home.laptop.editReminderSettings(typed: ["zone": "Asia/Tokyo"])
        case "unknown": token = "urn:keepsake:0:1"
        default:
            try client.model.createList("Other")
            try store.setHistoryLimit(1)
        }
        #expect(try client.sync(list, &token) == ["valid-sync-token"])
        token = ""
        #expect(try client.sync(list, &token) == [item.fileName] && client.sync(list, &token) == [])
    }

    @Test func conditionsAndBadBodiesChangeNothing() throws {
        let item = try client.put("SUMMARY:Kept", uid: "kept", in: list)
        let step = try client.home.store.lastStep()
        let path = client.path(of: item)
        let todo = DAVClient.calendar("UID:kept\nSUMMARY:Lost")
        let statuses = [
            client.ask("PUT", path, todo, ["if-match": "\"old\""]),
            client.ask("PUT", path, todo, ["if-none-match": "*"]),
            client.ask("DELETE", path, "", ["if-match": "\"old\""]),
            client.ask("PUT", path + "x", todo, ["if-match": "*"]),
            client.ask("PUT", path + "x", todo), client.ask("PUT", path, todo.replacing("kept", with: "other")),
            client.ask("PUT", path, String(todo.dropLast(12))),
            client.ask("PUT", path, todo.replacing("VTODO", with: "VEVENT")),
            client.ask("PUT", path, todo.replacing("SUMMARY", with: "DUE")),
            client.ask("PUT", path, todo.replacing("Lost", with: String(repeating: "x", count: 10_001))),
            client.ask("PROPFIND", path, "<propfind"), client.ask("PROPFIND", path, "<!DOCTYPE a><a/>"),
            client.ask("REPORT", path, String(repeating: "<a>", count: 200) + String(repeating: "</a>", count: 200)),
        ].map(\.status)
        #expect(statuses == [412, 412, 412, 412, 409, 409, 403, 403, 403, 403, 400, 400, 400])
        #expect(try client.home.store.lastStep() == step)
    }

    @Test func aQueryFiltersAndAMultigetSaysWhatIsMissing() throws {
        try client.put("SUMMARY:Open\nDUE:20260401T100000Z", uid: "a@b c", in: list)
        try client.put("SUMMARY:Done\nSTATUS:COMPLETED\nDUE;VALUE=DATE:20260301", uid: "done", in: list)
        let report = { (name: String, inner: String) in
            let body = """
                <\(name) xmlns="urn:ietf:params:xml:ns:caldav" xmlns:D="DAV:">\
                <D:prop><calendar-data/></D:prop>\(inner)</\(name)>
                """
            return try client.ask("REPORT", client.path(of: list), body).root().children.map { response in
                response[.dav("propstat")]?[.prop]?[.calendarData]?.text.firstMatch(of: /SUMMARY:(\w+)\r\n/).map {
                    String($0.1)
                }
            }
        }
        let query = { (kind: String, test: String) in
            let part = #"<comp-filter name="\#(kind)">\#(test)</comp-filter>"#
            let filter = #"<filter><comp-filter name="VCALENDAR">\#(part)</comp-filter></filter>"#
            return try report("calendar-query", filter)
        }
        #expect(try query("VTODO", "") == ["Open", "Done"] && query("VEVENT", "") == [])
        #expect(
            try query(
                "VTODO",
                #"<prop-filter name="STATUS"><text-match negate-condition="yes">completed</text-match></prop-filter>"#)
                == ["Open"])
        #expect(try query("VTODO", #"<time-range end="20260315T000000Z"/>"#) == ["Done"])
        let hrefs = ["https://name" + client.path(of: list, "a%40b%20c.ics"), client.path(of: list, "gone.ics")]
        #expect(try report("calendar-multiget", hrefs.map { "<D:href>\($0)</D:href>" }.joined()) == ["Open", nil])
    }

    @Test func anotherPersonsPrivateListIsNotThere() throws {
        let couple = try Couple(in: client.home)
        let secret = try couple.member.addPrivateList("Zebra", "Zebra item")
        let item = try #require(couple.member.checklists.items(in: secret.id).all().first)
        let todo = DAVClient.calendar("UID:\(item.id)\nSUMMARY:Mine")
        let own = try client.put("SUMMARY:Own", uid: "own", in: list)
        let answers =
            ["PROPFIND", "GET", "PUT", "DELETE"].map { client.ask($0, client.path(of: item), $0 == "PUT" ? todo : "") }
            + [
                client.ask("DELETE", client.path(of: secret.id)),
                client.ask("GET", client.path(of: list, item.fileName)),
                client.ask("MOVE", client.path(of: own), "", ["destination": client.path(of: secret.id, "own.ics")]),
            ]
        #expect(answers.allSatisfy { $0.status == 404 })
        #expect(!client.ask("PROPFIND", "/dav/lists/").text.contains("Zebra"))
        #expect(client.ask("PUT", client.path(of: list, item.fileName), todo).status == 201)
        #expect(try couple.member.checklists.item(item.id) == item)
        #expect(
            try DAVClient(in: client.home, for: couple.member.id).ask("PROPFIND", "/dav/lists/").text.contains("Zebra"))
    }

    @Test func aFoldersNameIsItsMakersOwn() throws {
        let couple = try Couple(in: client.home)
        let other = try DAVClient(in: client.home, for: couple.member.id)
        for device in [client, other] { #expect(device.ask("MKCALENDAR", "/dav/lists/tasks/").status == 201) }
        other.ask("PUT", "/dav/lists/tasks/a.ics", DAVClient.calendar("UID:a\nSUMMARY:Theirs"))
        #expect(try client.model.lists().map(\.total) == [0, 0, 1])
        #expect(client.ask("GET", "/dav/lists/tasks/a.ics").status == 404)
    }

    @Test func aKeptLineThatIsNoDateSpoilsNothing() throws {
        try client.home.laptop.importing(
            DAVClient.calendar("SUMMARY:Odd\nDUE:20260401\nDTSTART:soon\nRRULE:FREQ=HOURLY"))
        let item = try client.model.edit(client.home.all(ChecklistStorage.items)[0].id) { $0.due = nil }
        #expect(try client.edit(item) { $0.replacing("Odd", with: "Even") }.name == "Even")
    }

    @Test func damagedTodosNeverTrapOrSpoilTheListing() throws {
        var random = SeededRandom(seed: 1)
        let sample = Array(
            DAVClient.calendar(DAVItemTests.apple + "\nRRULE:FREQ=MONTHLY;BYDAY=-1FR;COUNT=4\nEXDATE:20260327").utf8)
        for _ in 0..<400 * effort {
            var bytes = sample
            for _ in 0...random.below(3) {
                bytes[random.below(bytes.count)] = random.pick(Array("09:;,-\"\n\u{1}Z".utf8))
            }
            #expect(
                client.ask("PUT", client.path(of: list, "a.ics"), String(decoding: bytes, as: UTF8.self)).status < 500)
            let body = """
                <calendar-query xmlns="urn:ietf:params:xml:ns:caldav"><prop xmlns="DAV:">\
                <calendar-data xmlns="urn:ietf:params:xml:ns:caldav"/></prop></calendar-query>
                """
            #expect(try client.ask("REPORT", client.path(of: list), body).root().name == .dav("multistatus"))
        }
    }
}
