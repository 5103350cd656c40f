extension Response {
    /// A smaller body travels in one packet anyway.
    private static let leastCompressedSize = 1024

    /// The same response with its compression done, for one that is sent many times.
    package func precompressed() -> Response {
        var copy = self
        if isCompressible { copy.gzippedBody = Gzip.compress(body) }
        return copy
    }

    /// As it is sent in answer to `request`.
    func encoded(for request: Request) -> Response {
        guard isCompressible, request.isSafeToCompress else { return self }
        var varying = with("Vary", "Accept-Encoding")
        guard request.acceptsGzip, let packed = gzippedBody ?? Gzip.compress(body) else { return varying }
        varying.body = packed
        return varying.with("Content-Encoding", "gzip")
    }

    /// A stream and a spooled file have no `body`, and so never are.
    private var isCompressible: Bool {
        // An ETag names exact bytes, and a CalDAV client compares it with the one in a listing.
        guard body.count >= Self.leastCompressedSize, header("ETag") == nil else { return false }
        guard let type = header("Content-Type")?.prefix(while: { $0 != ";" }) else { return false }
        return type.hasPrefix("text/") || ["/json", "+json", "/xml", "+xml"].contains(where: type.hasSuffix)
    }

    private func header(_ name: String) -> String? { headers.first { $0.name == name }?.value }
}

extension Request {
    /// The size of a compressed body tells whether a text that an attacker put into it matches a secret there (BREACH).
    /// So two kinds of answer stay as they are: that to a write, which is the only way to get a code, a token or an
    /// invitation, and that to a request which another site has made, such as a search for words of its choosing.
    fileprivate var isSafeToCompress: Bool {
        let changesNothing = isReading || method == "PROPFIND" || method == "REPORT"
        let site = headers["sec-fetch-site"] ?? "none"
        return changesNothing && (site == "none" || site == "same-origin")
    }

    fileprivate var acceptsGzip: Bool {
        var weights: [String: Double] = [:]
        for offer in offers(in: "accept-encoding") { weights[offer.name.lowercased()] = offer.weight }
        guard let gzip = weights["gzip"] ?? weights["*"] else { return false }
        return gzip > 0 && gzip >= weights["identity", default: 0]
    }
}
