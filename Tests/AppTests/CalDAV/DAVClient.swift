import Checklists
import Foundation
import Household
import KeepsakeApps
import TestSupport
import Testing

@testable import CalDAV
@testable import HTTP
@testable import Web

/// A CalDAV device of a household in Berlin, on Wednesday, 18 March 2026.
final class DAVClient {
    let home: Home
    private(set) var site: Site
    private let password: String
    var agent = ""

    var model: ChecklistsModel { home.laptop.checklists }

    init(in home: Home? = nil, for person: Person.ID? = nil) throws {
        self.home = try home ?? Home()
        site = try Site(pairedFor: self.home.scratch, context: .fixed(zone: "Europe/Berlin"))
        password = try site.devices.open().add(.caldav, named: "Phone", for: person).secret
    }

    deinit { site.events.stop() }

    func restart() throws {
        site.events.stop()
        site = try Site(pairedFor: home.scratch, context: site.defaults)
    }

    @discardableResult
    func ask(_ method: String, _ path: String, _ body: String = "", _ headers: [String: String] = [:]) -> Response {
        let own = ["authorization": "Basic \(Data("any:\(password)".utf8).base64EncodedString())", "user-agent": agent]
        var request = Request(
            method: method, path: path.removingPercentEncoding ?? path, query: [:],
            headers: own.merging(headers) { $1 },
            cookies: [:])
        request.body = Data(body.utf8)
        return site.answer(request)
    }

    func path(of list: Checklist.ID, _ file: String = "") -> String { "/dav/lists/\(list)/\(file)" }

    func path(of item: ChecklistItem) -> String { path(of: item.listID, item.fileName) }

    /// Fetches an item, changes its text, and sends that back on the condition that it is unchanged.
    @discardableResult
    func edit(_ item: ChecklistItem, _ change: (String) -> String) throws -> ChecklistItem {
        let served = ask("GET", path(of: item))
        let answer = ask("PUT", path(of: item), change(served.text), ["if-match": served["ETag"] ?? ""])
        try #require(answer.status == 204, "\(answer.text)")
        return try model.item(item.id)
    }

    @discardableResult
    func put(_ lines: String, uid: String, in list: Checklist.ID) throws -> ChecklistItem {
        let answer = ask("PUT", path(of: list, uid + ".ics"), Self.calendar("UID:\(uid)\n\(lines)"))
        try #require((201...204).contains(answer.status), "\(answer.text)")
        return try #require(home.all(ChecklistStorage.items).first { $0.uid == uid })
    }

    /// The files that have changed, with a minus before those that are gone.
    func sync(_ list: Checklist.ID, _ token: inout String) throws -> [String] {
        let body =
            #"<sync-collection xmlns="DAV:"><sync-token>\#(token)</sync-token><prop><getetag/></prop></sync-collection>"#
        let root = try ask("REPORT", path(of: list), body).root()
        guard let next = root[.syncToken] else { return root.children.prefix(1).map(\.name.local) }
        token = next.text
        return root.all(.dav("response")).map { response in
            (response[.dav("status")] == nil ? "" : "-") + (response[.href]?.text.split(separator: "/").last ?? "")
        }
    }

    static func calendar(_ lines: String) -> String {
        "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\nBEGIN:VTODO\n\(lines)\nEND:VTODO\nEND:VCALENDAR\n"
            .replacing("\n", with: "\r\n")
    }
}

extension Response {
    var text: String { String(decoding: body, as: UTF8.self) }

    subscript(header: String) -> String? { headers.first { $0.name == header }?.value }

    func root() throws -> Element { try #require(try Element(body: Data(body))) }
}

extension String {
    /// Without the lines of a calendar that start so.
    func without(_ starts: String...) -> String {
        split(separator: "\r\n").filter { line in !starts.contains(where: line.hasPrefix) }.map { $0 + "\r\n" }.joined()
    }

    var ticked: String { replacing("NEEDS-ACTION", with: "COMPLETED") }
}
