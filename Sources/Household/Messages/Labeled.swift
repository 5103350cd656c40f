/// One of a few values that people choose among. Its raw value is for files and programs, and is never shown.
package protocol Labeled: CaseIterable, RawRepresentable, Sendable where RawValue == String {
    var label: Message { get }
}

/// A value that can be chosen, with what people see of it.
package struct Choice: Hashable, Sendable, Encodable {
    package let value: String
    package let label: Message

    package init(_ value: String, _ label: Message) {
        self.value = value
        self.label = label
    }

    /// One of the user's own names.
    package init(name: String) { self.init(name, Message(verbatim: name)) }
}

extension Labeled {
    package static var choices: [Choice] { allCases.map { Choice($0.rawValue, $0.label) } }
}

extension [Choice] {
    /// Refuses a value that is not among these.
    package func require(_ value: String, as noun: Message) throws {
        let names = map(\.value)
        guard !names.contains(value) else { return }
        throw Refusal(.invalid, "There is no \(noun) \(value.quoted). Choose one of: \(names.joined(separator: ", ")).")
    }
}
