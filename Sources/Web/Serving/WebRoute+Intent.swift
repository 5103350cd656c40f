import Foundation
import HTTP
import Household
import KeepsakeStore

extension WebRoute {
    /// A route that changes something. It takes a JSON object with some of `fields`, and is applied once.
    static func intent<Reply: Encodable>(
        _ method: String, _ pattern: String, fields: Set<String> = [], status: Int = 200,
        _ action: @escaping @Sendable (Visit, Intent) throws -> Reply
    ) -> WebRoute {
        WebRoute(method, "/api/v1" + pattern, bodyLimit: 4 << 20) { visit in
            let intent = try Intent(body: visit.request.body, allowing: fields)
            return try visit.applyOnce(
                body: intent.canonicalBody(), answering: { Response(status: status, receipt: $0) }
            ) {
                try StoredValue(encoding: action(visit, intent)).json()
            }
        }
    }
}

extension Visit {
    /// Runs `action` unless a request with the same `Idempotency-Key` has been applied, and answers as that one was.
    ///
    /// - Parameter body: What stands for the request's body when two are compared, if not its own bytes.
    func applyOnce(
        body: Data? = nil, answering respond: ([UInt8]) -> Response, _ action: () throws -> [UInt8]
    ) throws -> Response {
        let key = request.headers["idempotency-key"]
        guard (1...200).contains(key?.utf8.count ?? 1) else {
            throw Refusal(.invalid, "Idempotency-Key must have 1 to 200 characters. A UUID does well.")
        }
        let id = key.map { "\($0) \(request.method) \(request.path)" }
        let content = [Data(request.query.jsonText.utf8), body ?? request.body]
        let receipt = try store().acting(as: context.device).once(request: id, content: content) {
            // Decoding a photo, or waiting for the store, takes time.
            try site.doorkeeper?.checkStillPaired(device.paired)
            return try action()
        }
        guard let step = receipt.step else { return respond(receipt.reply) }
        return respond(receipt.reply).with("Keepsake-Step", String(step.id))
            .with("Keepsake-Step-Name", step.name.percentEncoded)
    }
}
