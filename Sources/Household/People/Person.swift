import Foundation
import KeepsakeStore

/// Someone of the household. A store that has no people acts as if all of it were one person's.
public struct Person: Codable, Identifiable, Hashable, Sendable {
    /// One of the colours that tell people apart. Later releases may add more.
    public struct Color: RawRepresentable, Codable, Hashable, Sendable {
        /// The colour's name, such as `teal`.
        public let rawValue: String

        /// The colour with this name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Every colour, in the order in which new people get them.
        public static let all = choices.map { Color(rawValue: $0.value) }

        package static let choices = [
            Choice("blue", "Blue"), Choice("orange", "Orange"), Choice("green", "Green"), Choice("purple", "Purple"),
            Choice("pink", "Pink"), Choice("teal", "Teal"), Choice("brown", "Brown"), Choice("slate", "Slate"),
        ]
    }

    /// What weights and distances are typed and shown in.
    public enum Units: String, Codable, CaseIterable, Sendable {
        /// Kilograms and kilometres.
        case metric
        /// Pounds and miles.
        case imperial
    }

    /// The person's id, which never changes.
    public package(set) var id = UUID.unset
    /// The name, which nobody else in the household has.
    public var name = ""
    /// The colour beside the name.
    public var color = Color(rawValue: "blue")
    /// Whether they may add and remove people, pair devices for others, restore, and export everything.
    public var isOwner = false
    /// A tag such as `de-CH`, by which their pages write dates and numbers. With nil, the browser's counts.
    public var language: String?
    /// With nil, what the household chose before it had people counts, or else the locale's.
    public var units: Units?
    /// From 0 for Monday. Nil counts as for ``units``.
    public var firstWeekday: Int?
}

extension Person {
    /// A person who is in no store, as for a preview.
    public init(_ name: String) { self.init(id: UUID(), name: name) }

    /// The id of whoever is added first, and so of the one who had the store before it had people.
    ///
    /// A record or a device that names no person is theirs, so adding them rewrites nothing.
    package static let founderID = UUID(digestOf: Data("first person".utf8))

    package static let nameLimit = 60
    /// The name is part of the stored format.
    package static let list = ListDefinition("people", defaults: Person()).unique(by: byName)
    private static let byName = RecordIndex<Person, String>("name") { $0.name.nameKey }

    /// How a record names this person. The founder may have no record to refer to, and is nil.
    package static func mark(of id: ID) -> ID? { id == founderID ? nil : id }

    package static let fields = Fields(of: Person(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<Person, Person>] {
        switch key {
        case .id: []
        case .name: [Field("name", \.name, as: .personName, label: "Name", help: "What the person is called")]
        case .color: [Field("color", \.color, as: .personColor, label: "Colour", help: "The colour beside the name")]
        case .isOwner:
            [Field("role", \.isOwner, as: .role, label: "Role", help: "An owner manages people, devices and backups")]
        case .language:
            [
                Field(
                    "language", \.language, as: .language, label: "Language",
                    help: "How pages write dates and numbers, such as de-CH, or none for the browser's")
            ]
        case .units:
            [
                Field(
                    "units", \.units, as: .optionalChoice(of: "units"), label: "Units",
                    help: "For weights and distances, or none for the usual")
            ]
        case .firstWeekday:
            [
                Field(
                    "weekStart", \.firstWeekday, as: .weekday, label: "Week starts on",
                    help: "The first day of the week, or none for the usual")
            ]
        }
    }
}

extension Person.Units: Labeled {
    package var label: Message { self == .metric ? "Kilograms and kilometres" : "Pounds and miles" }
}
