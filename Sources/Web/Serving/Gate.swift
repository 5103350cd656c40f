import HTTP
import Household

/// Keeps other sites out. Any page that the user has open can send requests to this computer.
struct Gate: Sendable {
    private static let policy =
        """
        default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; \
        frame-ancestors 'none'
        """

    /// The address that the server listens on, as it stands in a URL. Nil where a token, which a browser sends only to
    /// the name that gave it, makes any name safe.
    let ownHost: String?
    let scheme: String
    let publicOrigin: String?

    /// A foreign name that resolves to this computer would make a foreign page same-origin.
    func objection(toHostOf request: Request) -> Failure? {
        guard let ownHost, !Self.isLocal(request.headers["host"]?.lowercased() ?? "", or: ownHost) else { return nil }
        return Failure(
            403, "forbidden",
            "Keepsake does not answer to this host name. Open it as \(ownHost), or start it with --public-url.")
    }

    func objection(to request: Request) -> Failure? {
        if let failure = objection(toHostOf: request) { return failure }
        guard !request.isReading else { return nil }
        let authority = request.headers["host"]?.lowercased() ?? ""
        let isOwnOrigin =
            request.headers["origin"].map { ["\(scheme)://\(authority)", publicOrigin].contains($0.lowercased()) }
            ?? true
        let isOwnSite = request.headers["sec-fetch-site"].map { $0 == "same-origin" } ?? true
        guard isOwnOrigin, isOwnSite else {
            return Failure(403, "forbidden", "Another site may not change your data. Use Keepsake's own page.")
        }
        return nil
    }

    static func secure(_ response: Response) -> Response {
        let isCacheable = response.headers.contains { $0.name == "Cache-Control" }
        return (isCacheable ? response : response.with("Cache-Control", "no-store"))
            .with("Content-Security-Policy", policy)
            .with("X-Content-Type-Options", "nosniff")
            .with("Referrer-Policy", "same-origin")
            .with("Cross-Origin-Resource-Policy", "same-origin")
    }

    /// Any port will do, since a tunnel may change it.
    private static func isLocal(_ authority: String, or ownHost: String) -> Bool {
        [ownHost, "localhost", "127.0.0.1", "[::1]"].contains { host in
            authority == host || authority.hasPrefix(host + ":") && UInt16(authority.dropFirst(host.count + 1)) != nil
        }
    }
}
