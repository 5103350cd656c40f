import Foundation
import HTTP
import Household
import KeepsakeStore

/// A route of the API, with all that its description says of it.
struct Endpoint: Sendable {
    enum Body {
        case none
        /// A JSON object with some of these.
        case fields([Parameter])
        case file
    }

    enum Reply {
        case json(Any.Type)
        case other(mediaType: String)

        static let file = other(mediaType: "application/octet-stream")
    }

    static let root = "/api/v1"
    static let paging = ["after", "limit"]

    /// Below ``root``.
    let path: String
    let summary: String
    /// The names of its query's parameters.
    let query: [String]
    let body: Body
    let status: Int
    let reply: Reply
    private(set) var route: WebRoute

    init(
        _ method: String, _ path: String, _ summary: String, query: [String] = [], body: Body = .none,
        bodyLimit: Int = 0, status: Int = 200, reply: Reply, handler: @escaping @Sendable (Visit) throws -> Response
    ) {
        self.path = path
        self.summary = summary
        self.query = query
        self.body = body
        self.status = status
        self.reply = reply
        route = WebRoute(method, Self.root + path, bodyLimit: bodyLimit, handler: handler)
    }

    /// This endpoint with work around its own, and so outside its transaction.
    func wrapped(_ wrap: @escaping @Sendable (Visit, _ respond: () throws -> Response) throws -> Response) -> Endpoint {
        var copy = self
        copy.route = WebRoute(route.method, route.pattern, bodyLimit: route.bodyLimit) { [route] visit in
            try wrap(visit) { try route.handler(visit) }
        }
        return copy
    }

    /// One that changes nothing.
    static func read<Value: Encodable & SendableMetatype>(
        _ path: String, _ summary: String, query: [String] = [], _ read: @escaping @Sendable (Visit) throws -> Value
    ) -> Endpoint {
        Endpoint("GET", path, summary, query: query, reply: .json(Value.self)) { visit in
            try Response(encoding: read(visit))
        }
    }

    /// One that changes something. It takes a JSON object with some of `fields`, and is applied once.
    static func intent<Value: Encodable & SendableMetatype>(
        _ method: String, _ path: String, _ summary: String, query: [String] = [], fields: [Parameter] = [],
        status: Int = 200, _ action: @escaping @Sendable (Visit, Intent) throws -> Value
    ) -> Endpoint {
        Endpoint(
            method, path, summary, query: query, body: fields.isEmpty ? .none : .fields(fields), bodyLimit: 4 << 20,
            status: status, reply: .json(Value.self)
        ) { visit in
            let intent = try Intent(body: visit.request.body, allowing: fields)
            return try visit.applyOnce(
                body: intent.canonicalBody(), answering: { Response(status: status, receipt: $0) }
            ) {
                try StoredValue(encoding: action(visit, intent)).json()
            }
        }
    }

    /// One that changes something else than the user's records, or cannot run in a transaction. So it has no receipt.
    static func action<Value: Encodable & SendableMetatype>(
        _ path: String, _ summary: String, fields: [Parameter] = [], status: Int = 200,
        _ action: @escaping @Sendable (Visit, Intent) throws -> Value
    ) -> Endpoint {
        Endpoint(
            "POST", path, summary, body: fields.isEmpty ? .none : .fields(fields), bodyLimit: 8192, status: status,
            reply: .json(Value.self)
        ) { visit in
            let value = try action(visit, Intent(body: visit.request.body, allowing: fields))
            return Response(status: status, json: try StoredValue(encoding: value).json())
        }
    }
}

/// One page of a list, and where the next starts.
struct ItemPage<Item: Encodable>: Encodable {
    let items: [Item]
    var next: String?
}

/// How many records an action has changed.
struct CountListing: Listing {
    let count: Int

    static let schemaName = "Count"
    static let columns: [Column<CountListing>] = [Column("count", \.count)]
}

/// What an action has done, in words that a page shows.
struct Confirmation: Encodable {
    let message: Message
}
