import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

extension Visit {
    /// Says who can still see what the visitor makes private.
    func privacyNotice() throws -> Message { roster.privacyNotice(among: try site.devices.existing()?.all() ?? []) }
}

extension Endpoint {
    /// This endpoint, with a header that says who can still see a record that a request makes private.
    var tellingOfPrivacy: Endpoint {
        wrapped { visit, respond in
            let response = try respond()
            let body = try? StoredValue(json: Array(visit.request.body))
            guard body?["isPrivate"] == .bool(true) else { return response }
            return response.warning(try visit.privacyNotice())
        }
    }
}
