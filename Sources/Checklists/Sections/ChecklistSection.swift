import Foundation
import Household
import KeepsakeStore

/// A heading within a list, such as an aisle of a shop.
public struct ChecklistSection: Codable, Identifiable, Hashable, Sendable {
    /// The section's id, which never changes.
    public internal(set) var id = UUID.unset
    /// The list that it is in.
    public internal(set) var listID = UUID.unset
    /// Its name, which no other section of the list has.
    public var name = ""

    package static let countLimit = 200

    package static let fields = Fields(of: ChecklistSection(), fields(of:))

    private static func fields(of key: CodingKeys) -> [Field<ChecklistSection, ChecklistSection>] {
        switch key {
        case .id, .listID: []
        case .name:
            [Field("name", \.name, as: .name(limit: Checklist.nameLimit), label: "Name", help: "The section's name")]
        }
    }
}

extension ChecklistSection: Guarded {
    package static let privacy = ChecklistItem.privacy

    package var guardValue: UUID? { listID }
}

/// The section in which a list last had an item of some name. It outlasts the item, and holds only a digest of the name.
struct SectionMemory: Codable, Identifiable, Hashable, Sendable {
    var id = UUID.unset
    var listID = UUID.unset
    var nameDigest = UUID.unset
    var sectionID = UUID.unset

    static func digest(ofName name: String) -> UUID { UUID(digestOf: Data(name.nameKey.utf8)) }

    static func id(of nameDigest: UUID, in list: Checklist.ID) -> UUID {
        UUID(digestOf: Data("\(list) \(nameDigest)".utf8))
    }
}

extension SectionMemory: Guarded {
    static let privacy = ChecklistItem.privacy

    var guardValue: UUID? { listID }

    init(of nameDigest: UUID, in section: ChecklistSection) {
        self.init(
            id: Self.id(of: nameDigest, in: section.listID), listID: section.listID, nameDigest: nameDigest,
            sectionID: section.id)
    }
}

extension Parameter {
    /// An item's section, which is typed by its name.
    package static let section = Parameter(
        "section", label: "Section", help: "Its section, which is made if it is new, or none", isOptional: true)
}
