import Foundation
import HTTP
import Household
import KeepsakeApps
import KeepsakeStore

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
        let store = try household().store
        // Nobody gets the answer to another person's request.
        let id = key.map { ["\($0) \(request.method) \(request.path)", store.ownMark?.uuidString].sentence() ?? "" }
        let content = [Data(request.query.jsonText.utf8), body ?? request.body]
        let receipt = try store.whole.once(request: id, content: content) {
            // Decoding a photo, or waiting for the store, takes time.
            try site.doorkeeper?.checkStillPaired(device.paired)
            return try action()
        }
        guard let step = receipt.step else { return respond(receipt.reply) }
        return respond(receipt.reply).with("Keepsake-Step", String(step.id))
            .with("Keepsake-Step-Name", Message(step.name).description.percentEncoded)
    }
}
