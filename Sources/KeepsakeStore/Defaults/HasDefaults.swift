/// A nested type whose `init()` gives the values of fields that old records lack.
///
/// A list's `defaults` already cover every type that they hold a value of. Adopt this for any other, such as the element
/// of an array that starts empty, or an optional that starts as nil. It comes before any sample in `defaults`. A struct
/// whose properties all have defaults needs only the name:
///
///     struct Tag: Codable, HasDefaults { var name = ""; var color = "grey" }
public protocol HasDefaults: Codable {
    /// A value with every field at its default.
    init()
}
