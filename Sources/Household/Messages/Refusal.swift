import Foundation

/// An action that an app's rules do not allow. Nothing has changed.
public struct Refusal: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
    /// The class of a refusal. Later releases may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        /// The kind's name, such as `invalid`.
        public let description: String

        /// The input is not acceptable.
        public static let invalid = Kind(description: "invalid")
        /// What the action is about is not there.
        public static let notFound = Kind(description: "notFound")
        /// The action clashes with what is stored.
        public static let conflict = Kind(description: "conflict")
        /// The action is another person's to take.
        public static let forbidden = Kind(description: "forbidden")
        /// The input is over a stated limit.
        public static let tooLarge = Kind(description: "tooLarge")
    }

    /// The class of this refusal.
    public let kind: Kind
    /// The cause and the way out, in words for the user.
    public var description: String { message.description }

    package let message: Message

    /// The same text as ``description``.
    public var errorDescription: String? { description }

    package init(_ kind: Kind, _ message: Message, remedy: Remedy? = nil) {
        self.kind = kind
        self.message = Message(message, remedy: remedy ?? message.remedy)
    }
}
