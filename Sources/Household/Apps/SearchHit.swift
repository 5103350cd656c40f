import Foundation

/// A record that a search has found.
public struct SearchHit: Hashable, Identifiable, Encodable, Sendable {
    /// What a record is. Each app adds its own, such as `.item` or `.expense`.
    public struct Kind: RawRepresentable, Hashable, Encodable, Sendable {
        /// The kind's name, such as `item`.
        public let rawValue: String

        /// The kind with this name.
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    /// What the record is.
    public let kind: Kind
    /// The record's id.
    public let id: UUID
    /// What it is called.
    public let title: String
    /// Where it is, and what else tells it from its namesakes.
    public let detail: String
    /// The record that holds it, such as an item's list.
    public let containerID: UUID?
    /// The day that it belongs to.
    public let day: Day?

    package init(_ kind: Kind, id: UUID, title: String, detail: Message, containerID: UUID? = nil, day: Day? = nil) {
        self.kind = kind
        self.id = id
        self.title = title
        self.detail = detail.description
        self.containerID = containerID
        self.day = day
    }
}
