import Foundation
import HTTP
import Household
import KeepsakeStore

/// The fields of a request's JSON body.
struct Intent {
    private let fields: [String: StoredValue]

    init(body: Data, allowing allowed: Set<String>) throws {
        let value: StoredValue
        do {
            value = body.isEmpty ? .object([:]) : try StoredValue(json: Array(body))
        } catch {
            throw Refusal(.invalid, "The request's body cannot be read: \(error).")
        }
        guard let fields = value.fields else { throw Refusal(.invalid, "The request's body must be a JSON object.") }
        // A misspelt field would otherwise be confirmed and not saved.
        if let unknown = fields.keys.filter({ !allowed.contains($0) }).min() {
            let known = allowed.isEmpty ? "none" : allowed.sorted().joined(separator: ", ")
            throw Refusal(.invalid, "There is no field \(unknown.quoted) here. This request takes: \(known).")
        }
        self.fields = fields
    }

    func has(_ name: String) -> Bool { fields[name] != nil }

    /// Nil if the field is absent or null.
    func optional<Value: Decodable>(_ name: String, as type: Value.Type = Value.self) throws -> Value? {
        guard let value = fields[name], value != .null else { return nil }
        do {
            return try value.decode(type)
        } catch {
            throw Refusal(.invalid, "The field “\(name)” is wrong: \(error).")
        }
    }

    func required<Value: Decodable>(_ name: String) throws -> Value {
        guard let value: Value = try optional(name) else { throw Refusal(.invalid, "The field “\(name)” is missing.") }
        return value
    }

    /// What was typed. A number counts as its digits, and null as blank.
    func text(_ name: String) throws -> String? {
        switch fields[name] {
        case .integer(let number): String(number)
        // With zeros after it, no number can be read as having thousands.
        case .number(let digits): digits.contains(".") ? digits + "0000" : digits
        case .null: ""
        case .array(let words): words.compactMap(\.stringValue).joined(separator: " ")
        default: try optional(name)
        }
    }

    /// Every field but the flags, as the texts of a view model's input.
    func texts<Input: Decodable>() throws -> Input {
        let names = fields.keys.filter { !$0.hasPrefix("is") }
        return try StoredValue.object(Dictionary(uniqueKeysWithValues: names.map { ($0, .string(try text($0) ?? "")) }))
            .decode(Input.self)
    }

    /// Sets `value` if the field is there.
    func update<Value: Decodable>(_ value: inout Value, from name: String) throws {
        if has(name) { value = try required(name) }
    }

    /// The id that the client chose for a new record, or else a new one.
    func newID() throws -> UUID { try optional("id") ?? UUID() }

    /// Whether the client says that this is one of a run of keystrokes.
    func isTyping() throws -> Bool { try optional("isTyping") ?? false }

    func placement() throws -> Placement<UUID> {
        switch try (optional("before", as: UUID.self), optional("after", as: UUID.self)) {
        case (let next?, nil): .before(next)
        case (nil, let previous?): .after(previous)
        default: throw Refusal(.invalid, "Give either “before” or “after”, with the id of a neighbour.")
        }
    }
}
