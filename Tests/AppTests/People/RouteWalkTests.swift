import CardRendering
import Cards
import Checklists
import Expenses
import Foundation
import Household
import Interchange
import KeepsakeApps
import KeepsakeStore
import TestSupport
import Testing
import Workouts

@testable import HTTP
@testable import Web

/// One person has a marked word in every kind of private record, and the other asks every route for it.
struct RouteWalkTests {
    @Test(arguments: [true, false])
    func noRouteTellsOfAnotherPersonsOwn(walkerIsOwner: Bool) throws {
        let couple = try Couple()
        let (walker, keeper) = walkerIsOwner ? (couple.owner, couple.member) : (couple.member, couple.owner)
        let server = try Served(couple.home)
        defer { server.site.events.stop() }
        let own = try Records(of: walker, word: "Plain", isPrivate: false)
        let (token, keepersToken) = try (server.token(for: walker), server.token(for: keeper))
        // Only an owner's JSON export may hold it.
        let isWalked = { (request: Probe) in !(walkerIsOwner && request.path.hasSuffix("/exports/json")) }
        let readings = Probe.all(at: own, secret: own).filter { $0.method == "GET" && isWalked($0) }
        let before = try readings.map { try server.answer($0, token: token) }

        let secret = try Records(of: keeper, word: "Zebra", isPrivate: true)
        let kept = try keeper.ownState()
        #expect(
            try server.answer(Probe("GET", "/search", query: ["q": "zebra"]), token: keepersToken).contains("Zebra"))
        for (probe, earlier) in zip(readings, before) where probe.isRepeatable {
            #expect(try server.answer(probe, token: token) == earlier, "\(probe) has changed")
        }

        let absent = Records(absentLike: secret)
        for (probe, twin) in zip(Probe.all(at: secret, secret: secret), Probe.all(at: absent, secret: absent))
        where isWalked(probe) && probe.body["id"] == nil {
            let answer = try server.answer(probe, token: token)
            #expect(!answer.contains("Zebra"), "\(probe)")
            guard probe.path != twin.path || probe.body != twin.body, !answer.hasPrefix("201") else { continue }
            #expect(
                try answer.withoutIDs == server.answer(twin, token: token).withoutIDs,
                "\(probe) differs from that of no record")
        }
        for probe in Probe.all(at: own, secret: secret) where isWalked(probe) {
            #expect(try !server.answer(probe, token: token).contains("Zebra"), "\(probe)")
        }
        #expect(try keeper.ownState() == kept)
        #expect(server.walked == Set(Site.routes.map { "\($0.method) \($0.pattern)" }))
    }

    @Test func aMemberHasNoOwnersRights() throws {
        let couple = try Couple()
        let server = try Served(couple.home)
        defer { server.site.events.stop() }
        let ownersToken = try server.token(for: couple.owner)
        let ownersDevice = UUID(digestOf: Data(ownersToken.utf8))
        let token = try server.token(for: couple.member)
        let forbidden = [
            Probe("GET", "/api/v1/backups"), Probe("POST", "/api/v1/backups"),
            Probe("POST", "/api/v1/backups/any/restore"), Probe("POST", "/api/v1/repair"),
            Probe("POST", "/api/v1/devices", body: ["person": .string("Me")]),
            Probe("PATCH", "/api/v1/devices/\(UUID(digestOf: Data(token.utf8)))", body: ["person": .string("Me")]),
            Probe("POST", "/api/v1/people/\(couple.owner.id)/choose"),
            Probe("GET", "/calendar.ics", query: ["person": "Me"]),
        ]
        for probe in forbidden { #expect(try server.answer(probe, token: token).hasPrefix("403"), "\(probe)") }
        #expect(
            try server.answer(Probe("POST", "/api/v1/devices/\(ownersDevice)/revoke"), token: token).hasPrefix("404"))
        #expect(try server.answer(Probe("POST", "/api/v1/devices"), token: token).hasPrefix("201"))
        #expect(try !server.answer(Probe("GET", "/api/v1/devices"), token: token).contains("Me"))

        let removal = Probe("POST", "/api/v1/people/\(couple.member.id)/remove", body: ["deletes": .bool(true)])
        #expect(try server.answer(removal, token: ownersToken).hasPrefix("200"))
        try couple.home.store.undo(step: couple.home.store.lastStep())
        #expect(try server.answer(Probe("GET", "/api/v1/lists"), token: token).hasPrefix("401"))
    }
}

/// One of each kind of record that can be a person's own.
private struct Records {
    var ids: [UUID] = []
    var digest = String(repeating: "0", count: 64)
    var steps: [Int64] = []

    init(absentLike other: Records) {
        ids = other.ids.map { _ in UUID() }
        steps = other.steps.map { $0 + 100_000 }
    }

    init(of person: HouseholdModel, word: String, isPrivate: Bool) throws {
        let start = try person.store.whole.lastStep()
        // It starts shared, so that its first steps are public until it turns.
        let list = try person.checklists.createList("\(word) list")
        let item = try person.checklists.add("\(word) item today #\(word)", to: .list(list.id), understanding: true)
        try person.checklists.editList(list.id) { $0.isPrivate = isPrivate }
        let part = try person.checklists.add("\(word) part", to: .list(list.id)) { subitem in
            subitem.parentID = item.id
            subitem.note = "\(word) note"
        }
        try person.checklists.delete(person.checklists.add("\(word) deleted", to: .list(list.id)).id)
        try person.importing("# \(word) list\n- [ ] \(word) imported\n")
        let gone = try person.checklists.createList("\(word) gone") { $0.isPrivate = isPrivate }
        try person.checklists.add("\(word) gone too", to: .list(gone.id))
        try person.checklists.deleteList(gone.id)
        let card = try person.cards.create(isPrivate: isPrivate)
        let text = try person.cards.addText("\(word) card", to: card.id)
        let drawing =
            #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="\#(isPrivate ? 5 : 3)"/></svg>"#
        let photo = try person.cards.addPhoto(
            Photo(decoding: CardRenderer.png(ofOwnSVG: drawing, size: 32)), to: card.id)
        let entry = try person.workouts.log(typed: ["exercise": "Squat", "reps": "7", "note": "\(word) set"])
        try person.workouts.editExercise(entry.exerciseID) { $0.rating = isPrivate ? 5 : 2 }
        // The workout takes the entry's id.
        try person.workouts.editWorkout(entry.id) { $0.name = "\(word) workout" }
        try person.workouts.logBodyWeight(kilograms: isPrivate ? 61 : 82)
        try person.workouts.setWeeklyGoal(isPrivate ? 5 : 2)
        try person.workouts.startWorkout(SetTable("\(word) under way"))
        ids = [list.id, item.id, part.id, gone.id, card.id, text.id, photo.id, entry.id]
        digest = try #require(photo.photo?.preview.digest)
        steps = try Array(start + 1...person.store.whole.lastStep())
    }
}

private struct Probe: CustomStringConvertible {
    let method: String
    let path: String
    var query: [String: String] = [:]
    var body: [String: StoredValue] = [:]

    init(_ method: String, _ path: String, query: [String: String] = [:], body: [String: StoredValue] = [:]) {
        (self.method, self.path, self.query, self.body) = (method, path, query, body)
    }

    var description: String { "\(method) \(path) \(query) \(StoredValue.object(body).jsonText)" }
    /// A property list's keys come in any order.
    var isRepeatable: Bool {
        !["checklist-plist", "rwcard", "app-container"].contains { path.hasSuffix("/exports/\($0)") }
    }

    /// Every route at each of the records, and naming each secret one wherever a query or a body can.
    static func all(at records: Records, secret: Records) -> [Probe] {
        // Deletions come last, so that the other routes still find the records.
        let routes = Site.routes.filter { $0.method != "DELETE" } + Site.routes.filter { $0.method == "DELETE" }
        return routes.flatMap { route in
            paths(of: route, at: records).flatMap { path in
                let queries = route.method == "GET" && !path.contains("/render/") ? queries(naming: secret) : []
                return [Probe(route.method, path)] + queries.map { Probe(route.method, path, query: $0) }
                    + bodies(of: route, naming: secret).map { Probe(route.method, path, body: $0) }
            }
        }
    }

    private static func paths(of route: WebRoute, at records: Records) -> [String] {
        route.parameterNames.reduce([route.pattern]) { paths, name in
            let values =
                switch name {
                case "id": records.ids.map(\.uuidString)
                case "format": route.pattern.contains("render") ? ["jpg"] : ExportFormat.all.map(\.name)
                case "digest": [records.digest]
                case "day": ["2026-03-18"]
                default: ["other"]
                }
            return paths.flatMap { path in values.map { path.replacing("{\(name)}", with: $0) } }
        }
    }

    private static func queries(naming secret: Records) -> [[String: String]] {
        let search = ["q": "zebr", "search": "zebr", "all": "1", "everyone": "1", "day": "2026-03-18"]
        return [search, ["list": secret.ids[0].uuidString, "show": secret.ids[1].uuidString]]
    }

    private static func bodies(of route: WebRoute, naming secret: Records) -> [[String: StoredValue]] {
        let endpoint = Site.api.first { $0.route.method == route.method && $0.route.pattern == route.pattern }
        guard case .fields(let fields) = endpoint?.body else { return [] }
        var base: [String: StoredValue] = [:]
        for field in fields where ["name", "text"].contains(field.key) { base[field.key] = .string("Probe") }
        let named = fields.flatMap { field -> [[String: StoredValue]] in
            if field.key == "step" { return secret.steps.map { ["step": .integer($0)] } }
            guard case .id = field.shape else { return [] }
            return secret.ids.map { base.merging([field.key: .string($0.uuidString)]) { $1 } }
        }
        return [base] + named
    }
}

/// A site with pairing, which is asked without a socket.
private final class Served {
    let site: Site
    private(set) var walked: Set<String> = []
    private let devices: Devices

    init(_ home: Home) throws {
        site = try Site(pairedFor: home.scratch)
        devices = try site.devices.open()
    }

    func token(for person: HouseholdModel) throws -> String {
        try devices.add(.api, named: "Script", for: person.id).secret
    }

    /// The status, the headers and the body.
    func answer(_ probe: Probe, token: String) throws -> String {
        var request = Request(
            method: probe.method, path: probe.path, query: probe.query, headers: ["authorization": "Bearer \(token)"],
            cookies: [:])
        if !probe.body.isEmpty { request.body = Data(try StoredValue.object(probe.body).json()) }
        if case .found(let route, _) = RouteMatch(request, among: Site.routes) {
            walked.insert("\(route.method) \(route.pattern)")
        }
        let response = site.answer(request)
        let headers = response.headers.map { $0.value.removingPercentEncoding ?? $0.value }
        let body = try response.spool?.contents(endingWith: Data("\n".utf8)) ?? Data(response.body)
        return "\(response.status) \(headers) \(String(decoding: body, as: UTF8.self))"
    }
}

extension HouseholdModel {
    /// The lines of its export that hold the marked word or are its person's own.
    fileprivate func ownState() throws -> [Substring] {
        try exporting("json").split(separator: "\n").filter { $0.contains("Zebra") }.map {
            $0.dropLast($0.hasSuffix(",") ? 1 : 0)
        }
    }
}

extension String {
    /// A refusal may repeat the id or the step that was asked for.
    fileprivate var withoutIDs: String { replacing(/[0-9A-F-]{36}|Step \d+/, with: "ID") }
}
