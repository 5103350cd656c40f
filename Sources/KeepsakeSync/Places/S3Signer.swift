import Foundation
import KeepsakeStore

/// Signs requests with Amazon's Signature Version 4.
struct S3Signer: Sendable {
    let login: VaultPlace.Login
    let region: String

    /// The address must be escaped with ``escape(_:)``, and its query sorted.
    func sign(_ request: inout HTTPClient.Request, at now: Date) {
        let time = now.formatted(.iso8601.dateSeparator(.omitted).timeSeparator(.omitted))
        let scope = [String(time.prefix(8)), region, "s3", "aws4_request"]
        let bodyDigest = Crypto.sha256(request.body ?? Data()).hexadecimal
        let isUsualPort = request.url.port == (request.url.scheme == "https" ? 443 : 80)
        let name = request.url.host().map { $0.contains(":") ? "[\($0)]" : $0 }
        let host = [name, isUsualPort ? nil : request.url.port.map(String.init)].compactMap(\.self).joined(
            separator: ":")
        let signed = [("host", host), ("x-amz-content-sha256", bodyDigest), ("x-amz-date", time)]
        let names = signed.map(\.0).joined(separator: ";")
        let canonical = [
            request.method, request.url.path(percentEncoded: true), request.url.query(percentEncoded: true) ?? "",
            signed.map { name, value in "\(name):\(value)\n" }.joined(), names, bodyDigest,
        ]
        let summary = [
            "AWS4-HMAC-SHA256", time, scope.joined(separator: "/"),
            Crypto.sha256(Data(canonical.joined(separator: "\n").utf8)).hexadecimal,
        ]
        let key = scope.reduce(Array("AWS4\(login.password)".utf8)) { key, part in Crypto.hmac(of: part, key: key) }
        let signature = Crypto.hmac(of: summary.joined(separator: "\n"), key: key).hexadecimal
        for (name, value) in signed.dropFirst() { request.headers[name] = value }
        request.headers["Authorization"] =
            "AWS4-HMAC-SHA256 Credential=\(([login.user] + scope).joined(separator: "/")), "
            + "SignedHeaders=\(names), Signature=\(signature)"
    }

    static func escape(_ text: String) -> String {
        let unreserved = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~"
        return text.addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: unreserved)) ?? text
    }
}
