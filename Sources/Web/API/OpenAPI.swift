import Foundation
import HTTP
import Household
import KeepsakeStore

/// The API's description, made from its endpoints. `docs/openapi.json` is a copy of it.
package struct OpenAPI {
    private var schema = Schema()

    package static func text() throws -> String {
        var description = OpenAPI()
        let paths = description.paths().mapValues { operations in lines(of: operations.mapValues(\.jsonText), depth: 2)
        }
        let info = [
            "title": "Keepsake", "version": "1",
            "description": "See api.md for paging, request ids, errors and limits.",
        ]
        let document = [
            "openapi": "3.1.0".jsonText,
            "info": info.jsonText,
            "servers": [["url": Endpoint.root]].jsonText,
            "security": [[:], ["token": [String]()]].jsonText,
            "paths": lines(of: paths, depth: 1),
            "components": lines(of: description.components, depth: 1),
        ]
        return lines(of: document, depth: 0)
    }

    /// An object with a line for each member, so that a change's diff shows the routes that it touches.
    private static func lines(of members: [String: String], depth: Int) -> String {
        let indent = String(repeating: "  ", count: depth)
        let lines = members.sorted { $0.key < $1.key }.map { key, json in "\(indent)  \(key.jsonText): \(json)" }
        return "{\n\(lines.joined(separator: ",\n"))\n\(indent)}"
    }

    private var components: [String: String] {
        let failure = Schema.object([
            "status": Schema.type("integer"), "kind": Schema.type("string"), "message": Schema.type("string"),
        ])
        let error = Self.response(
            "Refused or failed. Nothing has changed.", Self.json(Schema.object(["error": failure])))
        return [
            "securitySchemes": ["token": ["type": "http", "scheme": "bearer"]].jsonText,
            "responses": StoredValue.object(["Error": error]).jsonText,
            "schemas": Self.lines(of: schema.named.mapValues(\.jsonText), depth: 2),
        ]
    }

    private mutating func paths() -> [String: [String: StoredValue]] {
        var paths: [String: [String: StoredValue]] = [:]
        for endpoint in Site.api {
            paths[endpoint.path, default: [:]][endpoint.route.method.lowercased()] = operation(of: endpoint)
        }
        return paths
    }

    private mutating func operation(of endpoint: Endpoint) -> StoredValue {
        let inPath = endpoint.route.parameterNames.map { Self.parameter($0, in: "path") }
        let parameters = inPath + endpoint.query.map { Self.parameter($0, in: "query") }
        let responses = [
            String(endpoint.status): Self.response("Done", content(of: endpoint.reply)),
            "default": Self.texts(["$ref": "#/components/responses/Error"]),
        ]
        var operation: [String: StoredValue] = ["summary": .string(endpoint.summary), "responses": .object(responses)]
        if !parameters.isEmpty { operation["parameters"] = .array(parameters) }
        if let content = content(of: endpoint.body) { operation["requestBody"] = .object(["content": content]) }
        return .object(operation)
    }

    private mutating func content(of reply: Endpoint.Reply) -> StoredValue {
        switch reply {
        case .json(let type): Self.json(schema.of(type))
        case .other(let mediaType): .object([mediaType: .object([:])])
        }
    }

    private mutating func content(of body: Endpoint.Body) -> StoredValue? {
        switch body {
        case .none: return nil
        case .file: return content(of: Endpoint.Reply.file)
        case .fields(let fields):
            let properties = Dictionary(uniqueKeysWithValues: fields.map { ($0.key, Schema.of($0)) })
            return Self.json(
                Schema.type("object", ["properties": .object(properties), "additionalProperties": .bool(false)]))
        }
    }

    private static func parameter(_ name: String, in place: String) -> StoredValue {
        .object([
            "name": .string(name), "in": .string(place), "required": .bool(place == "path"),
            "schema": Schema.type("string"),
        ])
    }

    private static func response(_ description: String, _ content: StoredValue) -> StoredValue {
        .object(["description": .string(description), "content": content])
    }

    private static func json(_ schema: StoredValue) -> StoredValue {
        .object(["application/json": .object(["schema": schema])])
    }

    private static func texts(_ fields: [String: String]) -> StoredValue {
        .object(fields.mapValues(StoredValue.string))
    }
}
