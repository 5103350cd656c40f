import CalDAV
import HTTP
import Household
import KeepsakeApps

extension Site {
    /// No page of another site can send these methods, and none of them is `POST`. So only the host is checked.
    func admitCalDAV(_ request: Request) -> Admission {
        let refuse = { (failure: Failure) in Gate.secure(Self.calDAVResponse(for: failure)) }
        if let failure = gate.objection(toHostOf: request) { return .refuse(refuse(failure)) }
        if let open = CalDAVService.openResponse(to: request) {
            return .accept(
                bodyLimit: CalDAVService.bodyLimit, reject: { _ in open }, respond: { _ in Gate.secure(open) })
        }
        do {
            let device = try passwords.calDAVDevice(of: request)
            return .accept(bodyLimit: CalDAVService.bodyLimit) { fault in
                refuse(Failure(fault, limit: CalDAVService.bodyLimit))
            } respond: { request in
                do {
                    return Gate.secure(try respondToCalDAV(request, from: device))
                } catch {
                    return refuse(reported(error))
                }
            }
        } catch {
            return .refuse(refuse(Failure(error)))
        }
    }

    private func respondToCalDAV(_ request: Request, from device: Devices.Device) throws -> Response {
        try passwords.checkStillPaired(device)
        var context = defaults
        context.person = device.person
        context.device = DeviceName.paired(device.id, name: device.name).stored
        let household = HouseholdModel(store: try stores.store(), context: context)
        guard try household.store.roster().has(device.person) else { throw Doorkeeper.unpaired }
        let store = try household.inOwnZone(else: defaults.timeZone).store
        return try CalDAVService.respond(to: request, in: store, from: device.id, among: devices.open())
    }

    private static func calDAVResponse(for failure: Failure) -> Response {
        let unknown: Message =
            "That needs a CalDAV password. Make one in Settings, or with `keepsake devices add NAME --kind caldav`."
        let text = "\(failure.status == 401 ? unknown : failure.message)\n"
        let response = Response(status: failure.status, type: "text/plain; charset=utf-8", body: Array(text.utf8))
        return failure.status == 401 ? response.with("WWW-Authenticate", #"Basic realm="Keepsake""#) : response
    }
}
