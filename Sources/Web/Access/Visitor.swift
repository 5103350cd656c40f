import Foundation
import HTTP
import Household
import KeepsakeApps

/// Which person a request comes from. With pairing it is the device's, and without it whoever the request names.
struct Visitor {
    private static let cookie = "keepsake_person"
    private static let header = "keepsake-person"

    let roster: Roster
    /// Whether the first person stands in, because nobody is named.
    let isAssumed: Bool

    /// - Parameter people: Nil while the store cannot be read. Only the founder's devices can then restore it.
    init(of request: Request, paired: Devices.Device?, among people: [Person]?, default fallback: Person.ID?) throws {
        let everyone = Roster(people ?? [])
        // A calendar cannot send a header.
        let name = request.headers[Self.header] ?? (request.path == "/calendar.ics" ? request.query["person"] : nil)
        let named = people == nil ? nil : try name.map { try everyone.person(named: $0.removingPercentEncoding ?? $0) }
        guard let paired else {
            let chosen =
                named ?? everyone[request.cookies[Self.cookie].flatMap(UUID.init(uuidString:))] ?? everyone[fallback]
            roster = Roster(everyone.all, asker: chosen?.id)
            isAssumed = chosen == nil
            return
        }
        guard people == nil || everyone.has(paired.person) else { throw Doorkeeper.unpaired }
        if let named, named.id != paired.person {
            throw Refusal(.forbidden, "That is for \(named.name) to do, and this device is another person's.")
        }
        roster = Roster(everyone.all, asker: paired.person)
        isAssumed = false
    }

    /// Has the browser be this person from now on.
    static func choosing(_ person: Person, in response: Response) -> Response {
        response.with("Set-Cookie", "\(cookie)=\(person.id); Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax")
    }
}
