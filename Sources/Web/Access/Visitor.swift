import Foundation
import HTTP
import Household
import KeepsakeApps

/// Which person a request comes from. With pairing it is the device's, and without it whoever the request names.
struct Visitor {
    private static let cookie = "keepsake_person"
    private static let header = "keepsake-person"

    /// For the routes that show nothing of the store.
    static let stranger = Visitor(roster: Roster([]), isKnown: false)

    let roster: Roster
    /// Whether the household's people could be read.
    var isKnown = true
    /// Whether the first person stands in, because nobody is named.
    var isAssumed = false

    /// A script acts as the first person, but a page asks.
    var mustChoose: Bool { isAssumed && roster.hasSeveral }

    /// Has the browser be this person from now on.
    static func choosing(_ person: Person, in response: Response) -> Response {
        response.remembering(cookie, as: person.id.uuidString)
    }
}

extension Visitor {
    init(of request: Request, paired: Devices.Device?, at site: Site) throws {
        // A calendar cannot send a header.
        let name = request.headers[Self.header] ?? (request.path == "/calendar.ics" ? request.query["person"] : nil)
        let chosenID = request.cookies[Self.cookie].flatMap(UUID.init(uuidString:))
        let candidates = [chosenID, site.defaults.person].compactMap(\.self)
        let everyone: Roster
        do {
            everyone = try Roster(of: site.stores.store())
        } catch  where name == nil {
            // The route reports that, unless it is the one that restores a backup.
            self.init(roster: Roster([], asker: paired?.person ?? candidates.first), isKnown: false)
            return
        }
        let named = try name.map { try everyone.person(named: $0.removingPercentEncoding ?? $0) }
        guard let paired else {
            let chosen = named ?? candidates.compactMap { everyone[$0] }.first
            self.init(roster: Roster(everyone.all, asker: chosen?.id), isAssumed: chosen == nil)
            return
        }
        guard everyone.has(paired.person) else { throw Doorkeeper.unpaired }
        if let named, named.id != paired.person {
            throw Refusal(.forbidden, "That is for \(named.name) to do, and this device is another person's.")
        }
        self.init(roster: Roster(everyone.all, asker: paired.person))
    }
}
