import Foundation
import Household
import KeepsakeStore

/// JSON Schema for what the API takes and gives.
struct Schema {
    /// The listings that have been referred to, by their names.
    private(set) var named: [String: StoredValue] = [:]

    static func type(_ name: String, _ more: [String: StoredValue] = [:]) -> StoredValue {
        .object(more.merging(["type": .string(name)]) { _, type in type })
    }

    static func object(_ properties: [String: StoredValue]) -> StoredValue {
        type("object", ["properties": .object(properties)])
    }

    static func array(of items: StoredValue) -> StoredValue { type("array", ["items": items]) }

    static func orNull(_ schema: StoredValue) -> StoredValue { .object(["anyOf": .array([schema, type("null")])]) }

    static func of(_ parameter: Parameter) -> StoredValue {
        let schema = of(parameter.shape)
        var fields = (parameter.isOptional ? orNull(schema) : schema).fields ?? [:]
        fields["description"] = .string(parameter.help)
        return .object(fields)
    }

    mutating func of(_ type: Any.Type) -> StoredValue {
        switch type {
        case let listing as any Listing.Type: reference(to: listing)
        case let holder as any ValueHolder.Type: holder.schema(around: of(holder.held))
        case let labeled as any Labeled.Type: Self.of(.choice(labeled.choices))
        case is Bool.Type: Self.of(.flag)
        case is UUID.Type: Self.of(.id)
        case is Int.Type: Self.type("integer")
        case is Double.Type: Self.type("number")
        case is String.Type, is Day.Type, is any RawRepresentable.Type: Self.type("string")
        default: Self.type("object")
        }
    }

    private static func of(_ shape: Parameter.Shape) -> StoredValue {
        switch shape {
        case .line, .note, .day, .time: type("string")
        case .flag: type("boolean")
        case .id: type("string", ["format": .string("uuid")])
        case .ids: array(of: of(.id))
        case .object: type("object")
        case .objects: array(of: of(.object))
        case .whole: type("integer")
        case .decimal: .object(["type": .array([.string("string"), .string("number")])])
        case .choice(let choices): type("string", ["enum": .array(choices.map { .string($0.value) })])
        }
    }

    private mutating func reference<Listed: Listing>(to _: Listed.Type) -> StoredValue {
        var properties: [String: StoredValue] = [:]
        for column in Listed.columns { properties[column.key] = of(column.type) }
        named[Listed.schemaName] = Self.object(properties)
        return .object(["$ref": .string("#/components/schemas/\(Listed.schemaName)")])
    }
}

/// A type whose schema is made from that of what it holds.
private protocol ValueHolder {
    static var held: Any.Type { get }

    static func schema(around held: StoredValue) -> StoredValue
}

extension Optional: ValueHolder {
    fileprivate static var held: Any.Type { Wrapped.self }

    fileprivate static func schema(around held: StoredValue) -> StoredValue { Schema.orNull(held) }
}

extension Array: ValueHolder {
    fileprivate static var held: Any.Type { Element.self }

    fileprivate static func schema(around held: StoredValue) -> StoredValue { Schema.array(of: held) }
}

extension ItemPage: ValueHolder {
    fileprivate static var held: Any.Type { [Item].self }

    fileprivate static func schema(around held: StoredValue) -> StoredValue {
        Schema.object(["items": held, "next": Schema.orNull(Schema.type("string"))])
    }
}
