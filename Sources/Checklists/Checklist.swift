import Foundation

/// A named list of things to do.
public struct Checklist: Codable, Identifiable, Hashable, Sendable {
    /// The list's id, which never changes.
    public internal(set) var id = UUID()
    /// The list's name, which no other list has.
    public var name = ""
    /// The picture beside the name.
    public var icon = Icon.list
    /// Whether ticked items are out of sight.
    public var hidesDone = false

    /// One of the pictures that a list can have. Later releases may add more.
    public struct Icon: RawRepresentable, Codable, Hashable, Sendable {
        /// The icon's name, such as `groceries`.
        public let rawValue: String

        /// The icon with this name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// The plain icon that a new list has.
        public static let list = Icon(rawValue: "list")

        /// Every icon, in the order in which to offer them.
        public static let all = [
            "list", "groceries", "chores", "work", "trips", "appointments", "birthdays", "drinks", "photos", "inbox",
            "folder", "star",
        ].map(Icon.init(rawValue:))
    }
}

/// A list with its counts.
public struct ChecklistSummary: Identifiable, Hashable, Sendable {
    /// The list.
    public let list: Checklist
    /// How many of its items are not ticked.
    public let remaining: Int
    /// How many of its items are ticked.
    public let done: Int

    /// The list's id.
    public var id: UUID { list.id }
    /// How many items it has.
    public var total: Int { remaining + done }
}
