/// A nested type whose `init()` gives the values of fields that old records lack.
///
/// A list's `defaults` already cover every type that they contain. Adopt this for one that they do not, such as the
/// element of an array that starts empty. A struct whose properties all have defaults needs only the name:
///
///     struct Tag: Codable, HasDefaults { var name = ""; var color = "grey" }
public protocol HasDefaults: Codable {
    /// A value with every field at its default.
    init()
}

/// Where the decoder looks for a field that a stored object lacks.
struct Defaults {
    /// The same place in the list's defaults.
    var example: StoredValue?
    var type: (any Decodable.Type)?

    func value(of field: String) throws -> StoredValue? {
        // Two records that took the same default id would be one.
        guard field != "id" else { return nil }
        if let type = type as? any HasDefaults.Type, let value = try StoredValue(encoding: type.init())[field] {
            return value
        }
        return example?[field]
    }

    func inside(_ field: String) -> Defaults { Defaults(example: example?[field]) }

    var ofElements: Defaults { Defaults(example: example?.elements?.first) }
}
