import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

/// Serves the checklists to CalDAV clients (RFC 4791). Each list is a calendar of to-dos.
package enum CalDAVService {
    package static let path = "/dav/"
    package static let bodyLimit = 4 << 20

    private static let wellKnown = "/.well-known/caldav"
    private static let methods = "OPTIONS, GET, HEAD, PUT, DELETE, MOVE, PROPFIND, PROPPATCH, REPORT, MKCALENDAR, MKCOL"

    /// A client may send both halves of a move at once, and the second needs the copies that the first notes.
    private static let itemWrites = NSLock()

    /// A client that is given only the server's name starts at its root.
    package static func claims(_ request: Request) -> Bool {
        let isDiscovery = request.path == "/" && ["PROPFIND", "OPTIONS"].contains(request.method)
        return isDiscovery || (request.path + "/").hasPrefix(path) || request.path.hasPrefix(wellKnown)
    }

    /// The answer to a request that needs no password.
    package static func openResponse(to request: Request) -> Response? {
        request.path.hasPrefix(wellKnown) ? Response(status: 301).with("Location", path) : nil
    }

    /// Throws only what is no fault of the request's.
    ///
    /// - Parameter store: As the device's person sees it, in their zone.
    package static func respond(
        to request: Request, in store: ScopedStore, from device: UUID, among devices: Devices
    ) throws -> Response {
        let response: Response
        do {
            let client = Client(of: request, with: Copies(of: device, among: devices))
            response = try Self.route(request, in: Shelf(store), for: client)
        } catch let error as DAVError {
            response = error.response
        } catch let refusal as Refusal {
            response = DAVError(refusal.kind == .notFound ? 404 : 403, refusal.message).response
        } catch let error as StoreError where [.brokenRule, .invalidModel, .duplicateID].contains(error.kind) {
            response = DAVError(403, Message(verbatim: error.description)).response
        }
        return response.with("DAV", "1, 3, calendar-access, extended-mkcol").with("Allow", Self.methods)
    }

    private static func route(_ request: Request, in shelf: Shelf, for client: Client) throws -> Response {
        guard request.method != "OPTIONS" else { return Response(status: 200) }
        guard let address = Address(path: request.path) else { throw DAVError.notFound }
        let reader = Reader(shelf: shelf, client: client)
        let items = ItemWriter(shelf: shelf, client: client)
        let lists = ListWriter(shelf: shelf)
        switch (request.method, address) {
        case ("PROPFIND", _): return try reader.properties(at: address, for: request)
        case ("REPORT", .list(let folder)), ("REPORT", .item(let folder, _)):
            return try reader.report(on: folder, for: request)
        case ("REPORT", _): throw DAVError(breaking: .dav("supported-report"), "Only a list has reports.")
        case ("GET", .item(let folder, let file)), ("HEAD", .item(let folder, let file)):
            return try reader.get(file, in: folder)
        case ("GET", _), ("HEAD", _): return Response(status: 200, text: "This address is for a CalDAV app.\n")
        case ("PUT", .item(let folder, let file)):
            return try itemWrites.withLock { try items.put(file, in: folder, for: request) }
        case ("DELETE", .item(let folder, let file)):
            return try itemWrites.withLock { try items.delete(file, in: folder, for: request) }
        case ("MOVE", .item(let folder, let file)):
            return try itemWrites.withLock { try items.move(file, in: folder, for: request) }
        case ("MKCALENDAR", .list(let folder)), ("MKCOL", .list(let folder)):
            return try lists.create(folder, for: request)
        case ("DELETE", .list(let folder)): return try lists.delete(folder, for: request)
        case ("PROPPATCH", _): return try lists.patch(address, for: request)
        case ("PUT", _), ("DELETE", _), ("MOVE", _), ("MKCALENDAR", _), ("MKCOL", _):
            throw DAVError(403, "Lists lie in \(Address.home.path), and items in lists.")
        default: throw DAVError(405, "CalDAV has no method \(request.method.quoted).")
        }
    }
}
