/// Words for the user, kept in parts so that an app can say them in another language.
///
///     let sentence: Sentence = "\(path) is read-only."
///
/// That one has the key `{} is read-only.`, and one argument. Each literal is an entry for translators.
package struct Sentence: Hashable, Codable, Sendable {
    package enum Argument: Hashable, Sendable {
        /// Shown as it is, such as a path or the system's own words.
        case text(String)
        case sentence(Sentence)
        case step(StepName)
    }

    /// The English words, with `{}` for each argument.
    package private(set) var key: String
    package private(set) var arguments: [Argument]

    package init(key: String, arguments: [Argument]) {
        self.key = key
        self.arguments = arguments
    }

    /// Text that is never translated.
    package init(verbatim text: String) { self.init(key: "{}", arguments: [.text(text)]) }

    /// What was stored in English, and perhaps in parts too. An older build writes only the English, so that decides.
    package init(english: String, parts: Sentence?) {
        if let parts, parts.description == english { self = parts } else { self.init(verbatim: english) }
    }

    package init(describing error: any Error) {
        self = (error as? any Worded)?.sentence ?? Sentence(verbatim: String(describing: error))
    }
}

/// A value whose description can be translated.
package protocol Worded {
    var sentence: Sentence { get }
}

extension Sentence: CustomStringConvertible {
    /// In English.
    package var description: String {
        var text = ""
        var rest = key[...]
        for argument in arguments {
            guard let slot = rest.takeSlot() else { break }
            text += slot.before + argument.english
        }
        return text + rest
    }
}

extension Substring {
    /// Reads a key or a translation to the end of its next `{…}`.
    package mutating func takeSlot() -> (before: Substring, inside: Substring)? {
        guard let open = firstIndex(of: "{"), let close = self[open...].firstIndex(of: "}") else { return nil }
        let slot = (before: self[..<open], inside: self[open..<close].dropFirst())
        self = self[close...].dropFirst()
        return slot
    }
}

extension Sentence: ExpressibleByStringInterpolation {
    package init(stringLiteral key: String) { self.init(key: key, arguments: []) }

    package init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sentence }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var sentence: Sentence = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ words: String) { sentence.key += words }

        package mutating func appendInterpolation(_ inner: Sentence) { append(.sentence(inner)) }

        package mutating func appendInterpolation(_ name: StepName) { append(.step(name)) }

        package mutating func appendInterpolation(_ value: Any) {
            guard let worded = value as? any Worded else { return append(.text(String(describing: value))) }
            append(.sentence(worded.sentence))
        }

        private mutating func append(_ argument: Argument) {
            sentence.key += "{}"
            sentence.arguments.append(argument)
        }
    }
}

/// A sentence is stored as an object, and any other argument as its text.
extension Sentence.Argument: Codable {
    fileprivate var english: String {
        switch self {
        case .text(let text): text
        case .sentence(let sentence): sentence.description
        case .step(let name): name.text
        }
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        let text = try? container.decode(String.self)
        self = try text.map(Self.text) ?? .sentence(container.decode(Sentence.self))
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        guard case .sentence(let sentence) = self else { return try container.encode(english) }
        try container.encode(sentence)
    }
}
