/// A method and a path pattern, such as `PATCH /todos/{id}`, and what answers them.
package struct Route<Handler: Sendable>: Sendable {
    package let method: String
    package let pattern: String
    package let bodyLimit: Int
    package let handler: Handler
    private let parts: [Substring]

    package init(_ method: String, _ pattern: String, bodyLimit: Int, handler: Handler) {
        self.method = method
        self.pattern = pattern
        self.bodyLimit = bodyLimit
        self.handler = handler
        parts = pattern.split(separator: "/")
    }

    /// The names that stand in braces in its pattern.
    package var parameterNames: [String] {
        parts.filter { $0.hasPrefix("{") }.map { String($0.dropFirst().dropLast()) }
    }

    /// A last part `{name...}` takes all the rest of the path.
    fileprivate func parameters(in path: [Substring]) -> [String: String]? {
        let takesRest = pattern.hasSuffix("...}")
        guard takesRest ? path.count >= parts.count : path.count == parts.count else { return nil }
        var parameters: [String: String] = [:]
        for (offset, part) in parts.enumerated() {
            if part.hasSuffix("...}") {
                parameters[String(part.dropFirst().dropLast(4))] = path[offset...].joined(separator: "/")
            } else if part.hasPrefix("{") {
                parameters[String(part.dropFirst().dropLast())] = String(path[offset])
            } else if part != path[offset] {
                return nil
            }
        }
        return parameters
    }
}

package enum RouteMatch<Handler: Sendable> {
    case found(Route<Handler>, parameters: [String: String])
    /// The path is known, but only for these methods.
    case otherMethods([String])
    case none

    /// The first route that fits. `HEAD` is answered as `GET`.
    package init(_ request: Request, among routes: [Route<Handler>]) {
        let path = request.path.split(separator: "/")
        var methods: [String] = []
        for route in routes {
            guard let parameters = route.parameters(in: path) else { continue }
            if route.method == (request.isReading ? "GET" : request.method) {
                self = .found(route, parameters: parameters)
                return
            }
            methods.append(route.method)
        }
        self = methods.isEmpty ? .none : .otherMethods(methods)
    }
}
