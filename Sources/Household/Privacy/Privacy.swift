import Foundation
import KeepsakeStore

/// How a list's records say who sees them. It holds of their JSON too, as the history and an export have it.
package enum Privacy: Sendable {
    /// As ``Concealable`` does.
    case byChoice
    /// As ``Personal`` does.
    case personal
    /// Whoever sees the record of that list whose id is in this field.
    case inside(list: String, field: String)

    var isPersonal: Bool {
        if case .personal = self { true } else { false }
    }

    private var field: String {
        switch self {
        case .byChoice: "privateTo"
        case .personal: "personID"
        case .inside(_, let field): field
        }
    }

    func audience(of value: UUID?) -> Audience {
        switch self {
        case .byChoice: value.map(Audience.person) ?? .everyone
        case .personal: .person(value ?? Person.founderID)
        case .inside(let list, _): value.map { .container(RecordName(list: list, id: $0)) } ?? .unknown
        }
    }

    /// - Parameter json: Nil for a record that is gone.
    func audience(ofJSON json: [UInt8]?) -> Audience {
        guard let json, let fields = (try? StoredValue(json: json))?.fields else { return .unknown }
        guard let value = fields[field], value != .null else { return audience(of: nil) }
        return value.stringValue.flatMap(UUID.init(uuidString:)).map(audience(of:)) ?? .unknown
    }

    /// Makes a record of the founder's another person's.
    func pass(_ fields: inout [String: StoredValue], to person: Person.ID) {
        let id = StoredValue.string(person.uuidString)
        switch self {
        case .byChoice:
            fields["makerID"] = id
            if fields[field]?.stringValue != nil { fields[field] = id }
        case .personal: fields[field] = id
        case .inside: break
        }
    }
}

/// Who sees one record.
enum Audience: Hashable {
    case everyone
    case person(Person.ID)
    /// Whoever sees this record, which is ``Concealable``.
    case container(RecordName)
    /// It cannot be told, as in a store that needs repair. Only the first person, an owner, sees such a record.
    case unknown
}
