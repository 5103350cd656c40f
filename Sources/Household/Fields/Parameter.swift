/// A value that a request or a command takes: all that the API, an option, a control and the schema need to know.
package struct Parameter: Sendable {
    /// What is typed or sent for it.
    package enum Shape: Sendable {
        case line, note, day, time, flag, id, ids, object, objects
        /// A whole number.
        case whole
        case decimal
        case choice([Choice])
    }

    /// Its name in the API.
    package let key: String
    package let shape: Shape
    /// What stands beside its control.
    package let label: Message
    /// What `--help` and the schema say of it.
    package let help: String
    /// Whether it can be cleared.
    package let isOptional: Bool

    /// Its option without the dashes before it, as in `paid-by`.
    package var optionName: String { key.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined() }

    package init(
        _ key: String, _ shape: Shape = .line, label: Message = "", help: String = "", isOptional: Bool = false
    ) {
        self.key = key
        self.shape = shape
        self.label = label
        self.help = help
        self.isOptional = isOptional
    }
}

extension [Parameter] {
    /// The one with this key, which the source names and so must be there.
    package subscript(key: String) -> Parameter {
        guard let parameter = first(where: { $0.key == key }) else { preconditionFailure("There is no field \(key)") }
        return parameter
    }

    /// All but those that a view treats in its own way. A field that is added later is among these.
    package func except(_ keys: String...) -> [Parameter] { filter { !keys.contains($0.key) } }
}
