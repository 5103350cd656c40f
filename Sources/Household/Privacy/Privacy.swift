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

    var field: String {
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
        guard let json else { return .unknown }
        guard let fields = (try? StoredValue(json: json))?.fields else { return audience(ofDamaged: json) }
        guard let value = fields[field], value != .null else { return audience(of: nil) }
        return value.stringValue.flatMap(UUID.init(uuidString:)).map(audience(of:)) ?? .unknown
    }

    /// Whether an edit has made one person's own record another's.
    func isPassedOn(by change: StoredChange) -> Bool {
        let audiences = Set(change.bodies.map(audience(ofJSON:)))
        if case .inside = self { return false }
        return audiences.count > 1 && !audiences.contains(.everyone)
    }

    /// Makes a record another person's.
    func pass(_ fields: inout [String: StoredValue], to person: Person.ID) {
        let mark = Person.mark(of: person).map { StoredValue.string($0.uuidString) } ?? .null
        switch self {
        case .byChoice:
            fields["makerID"] = mark
            if fields[field]?.stringValue != nil { fields[field] = .string(person.uuidString) }
        case .personal: fields[field] = mark
        case .inside: break
        }
    }

    /// The field itself has mostly survived. No text can look like it, since quotation marks are escaped there.
    private func audience(ofDamaged json: [UInt8]) -> Audience {
        guard let name = json.firstRange(of: Array("\"\(field)\":".utf8)) else { return .unknown }
        let value = json[name.upperBound...]
        if value.starts(with: "null".utf8) { return audience(of: nil) }
        let id = UUID(uuidString: String(decoding: value.dropFirst().prefix(36), as: UTF8.self))
        return id.map(audience(of:)) ?? .unknown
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

    var container: RecordName? {
        if case .container(let record) = self { record } else { nil }
    }
}
