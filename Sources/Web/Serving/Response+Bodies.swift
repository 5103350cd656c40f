import Foundation
import HTTP
import Household
import KeepsakeStore

extension Response {
    init(status: Int = 200, html: HTML) {
        self.init(status: status, type: "text/html; charset=utf-8", body: html.bytes)
    }

    init(status: Int = 200, json: [UInt8]) { self.init(status: status, type: "application/json", body: json) }

    /// A receipt has lost its reply if the history was erased since.
    init(status: Int, receipt reply: [UInt8]) {
        self.init(status: status, json: reply.isEmpty ? Array("{}".utf8) : reply)
    }

    init(encoding value: some Encodable) throws { self.init(json: try StoredValue(encoding: value).json()) }

    func asDownload(named name: String) -> Response {
        with("Content-Disposition", "attachment; filename=\"\(name.percentEncoded)\"")
    }

    /// With something that the user should know, though the request was carried out.
    func warning(_ message: Message) -> Response { with("Keepsake-Warning", message.description.percentEncoded) }

    /// With a cookie that scripts cannot read, and that lasts as long as browsers allow.
    func remembering(_ name: String, as value: String, isSecure: Bool = false) -> Response {
        let flags = isSecure ? "HttpOnly; SameSite=Lax; Secure" : "HttpOnly; SameSite=Lax"
        return with("Set-Cookie", "\(name)=\(value); Path=/; Max-Age=34560000; \(flags)")
    }

    /// For an address that changes when its content does.
    var cachedForGood: Response { with("Cache-Control", "private, max-age=31536000, immutable") }
}

extension StoredValue {
    /// For a page's scripts. It suits values that always have a JSON form: any other is `null`.
    var jsonText: String { (try? json()).map { String(decoding: $0, as: UTF8.self) } ?? "null" }
}

extension Encodable {
    var jsonText: String { ((try? StoredValue(encoding: self)) ?? .null).jsonText }
}
