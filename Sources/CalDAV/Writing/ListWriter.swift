import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore

/// Makes, changes and deletes lists.
struct ListWriter {
    /// One instruction of a request.
    private struct Change {
        let property: Element
        let isRemoval: Bool
    }

    /// What a list keeps of clients' own properties, such as its colour.
    private static let keptBytes = 64 << 10

    let shelf: Shelf

    func create(_ folder: String, for request: Request) throws -> Response {
        let changes = try Self.changes(in: request)
        let value = { (name: Name) in changes.last { $0.property.name == name }?.property }
        guard request.method == "MKCALENDAR" || value(.resourceType)?[.calendar] != nil else {
            throw DAVError(breaking: .dav("valid-resourcetype"), "Only a calendar can be made here.")
        }
        guard value(.components)?.children.contains(where: { $0.attributes["name"]?.uppercased() == "VTODO" }) ?? true
        else {
            throw DAVError(breaking: .calDAV("supported-calendar-component"), "A list holds only to-dos.")
        }
        let wanted = value(.displayName).flatMap { $0.text.isBlank ? nil : $0.text } ?? folder
        try shelf.store.transaction { _ in
            guard try !shelf.folders().contains(where: { $0.name == folder || $0.list.id == UUID(uuidString: folder) })
            else {
                throw DAVError(405, "There is a list here already.", condition: Element(.dav("resource-must-be-null")))
            }
            try shelf.model.createList(shelf.model.unusedName(like: wanted.asName())) { list in
                list.upload = ListUpload(folder: .init(name: folder, personID: shelf.store.personID))
                try Self.keep(changes.filter { !Properties.protected.contains($0.property.name) }, in: &list)
            }
        }
        return Response(status: 201)
    }

    func delete(_ folder: String, for request: Request) throws -> Response {
        // A list has no tag that could match.
        guard request.headers["if-match"]?.trimmed ?? "*" == "*" else { throw DAVError.changed }
        try shelf.model.deleteList(shelf.list(in: folder).id)
        return Response(status: 204)
    }

    /// All of the changes are made, or none. Only a list has properties that can be set.
    func patch(_ address: Address, for request: Request) throws -> Response {
        let changes = try Self.changes(in: request)
        let names = changes.map(\.property.name).distinct(by: \.self)
        var refused = names
        if case .list(let folder) = address {
            let list = try shelf.list(in: folder)
            refused = names.filter(Properties.protected.contains)
            if refused.isEmpty, try !apply(changes, to: list) { refused = names }
        }
        let others = names.filter { !refused.contains($0) }.map { Element($0) }
        let response = Element.response(
            at: address.path, [403: refused.map { Element($0) }, refused.isEmpty ? 200 : 424: others])
        return Response(multistatus: [response])
    }

    /// False if the app's rules do not allow it, as for a name that is taken.
    private func apply(_ changes: [Change], to list: Checklist) throws -> Bool {
        do {
            try shelf.model.editList(list.id) { list in
                if let name = changes.last(where: { $0.property.name == .displayName }) {
                    list.name = name.property.text
                }
                try Self.keep(changes, in: &list)
            }
            return true
        } catch is Refusal {
            return false
        }
    }

    private static func keep(_ changes: [Change], in list: inout Checklist) throws {
        for change in changes where change.property.name != .displayName {
            list.upload = list.upload ?? ListUpload()
            list.upload?.properties[change.property.name.spelled] = change.isRemoval ? nil : change.property.markup
        }
        guard list.upload?.properties.values.map(\.utf8.count).reduce(0, +) ?? 0 <= keptBytes else {
            throw Refusal(.tooLarge, "A list keeps at most \(keptBytes >> 10) KB of properties.")
        }
    }

    private static func changes(in request: Request) throws -> [Change] {
        let instructions = try Element(body: request.body)?.children ?? []
        let changes = instructions.flatMap { instruction in
            (instruction[.prop]?.children ?? []).map {
                Change(property: $0, isRemoval: instruction.name == .dav("remove"))
            }
        }
        guard changes.count <= 200 else { throw DAVError(400, "Change at most 200 properties at once.") }
        return changes
    }
}
