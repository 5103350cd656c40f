import Foundation
import HTTP
import Household
import Overview

typealias WebRoute = Route<@Sendable (Visit) throws -> Response>

/// Takes a request from its head to its response.
struct Site: Sendable {
    static let routes: [WebRoute] =
        Array(
            [
                [.assets], WebRoute.checklistPages, WebRoute.checklistAPI, WebRoute.expensePages, WebRoute.expenseAPI,
                WebRoute.workoutPages, WebRoute.workoutAPI, WebRoute.cardPages, WebRoute.cardAPI,
                WebRoute.files, WebRoute.overviewPages, WebRoute.storeAPI,
            ].joined())

    let stores: StoreProvider
    let gate: Gate
    let defaults: Context

    func admit(_ request: Request) -> Admission {
        let refuse = { (failure: Failure) in Gate.secure(failure.response(to: request)) }
        if let failure = gate.objection(to: request) { return .refuse(refuse(failure)) }
        switch RouteMatch(request, among: Self.routes) {
        case .none:
            return .refuse(refuse(Failure(404, "notFound", "There is nothing at this address.")))
        case .otherMethods(let methods):
            let allowed = methods.joined(separator: ", ")
            return .refuse(
                refuse(Failure(405, "invalid", "This address takes only \(allowed).")).with("Allow", allowed))
        case .found(let route, let parameters):
            let tooLarge = Failure(
                413, "tooLarge", "That is over the limit of \(route.bodyLimit >> 20) MB. Send it in parts.")
            return .accept(bodyLimit: route.bodyLimit) {
                refuse(tooLarge)
            } respond: { request in
                var request = request
                request.parameters = parameters
                return Gate.secure(respond(to: request, with: route))
            }
        }
    }

    private func respond(to request: Request, with route: WebRoute) -> Response {
        do {
            let visit = try Visit(request, stores: stores, defaults: defaults)
            return visit.device.introduce(in: try route.handler(visit))
        } catch {
            let failure = Failure(stores.backups.explaining(error))
            if failure.status >= 500 { stores.report(failure.message) }
            return failure.response(to: request)
        }
    }
}

extension WebRoute {
    static func get(_ pattern: String, _ handler: @escaping @Sendable (Visit) throws -> Response) -> WebRoute {
        WebRoute("GET", pattern, bodyLimit: 0, handler: handler)
    }
}
