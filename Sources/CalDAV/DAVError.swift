import HTTP
import Household

/// A request that is refused. Nothing has changed.
struct DAVError: Error {
    static let notFound = DAVError(404, "There is nothing at this address.")
    static let changed = DAVError(412, "It has changed since it was fetched. Fetch it again.")

    let status: Int
    let message: Message
    /// The condition of the protocol that the request breaks.
    var condition: Element?

    init(_ status: Int, _ message: Message, condition: Element? = nil) {
        self.status = status
        self.message = message
        self.condition = condition
    }

    /// Apple takes an edit back on 403, but shows one that got another error as saved.
    init(breaking condition: Name, _ message: Message) { self.init(403, message, condition: Element(condition)) }

    var response: Response {
        guard let condition else { return Response(status: status, text: message) }
        let description = Element(.dav("responsedescription"), text: message.description)
        return Response(status: status, Element(.dav("error"), [condition, description]))
    }
}
