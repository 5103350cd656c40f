import Checklists
import Foundation
import HTTP
import Household
import KeepsakeStore

/// Answers the requests that change nothing.
struct Reader {
    let shelf: Shelf
    let client: Client

    func get(_ name: String, in folder: String) throws -> Response {
        guard let item = try shelf.item(inFile: name, of: shelf.list(in: folder).id) else { throw DAVError.notFound }
        let file = try shelf.file(of: item)
        let text = file.text
        note([(item, file)])
        return Response(type: TodoFile.mediaType, body: Array(text.utf8)).with("ETag", TodoFile.tag(of: text))
    }

    func properties(at address: Address, for request: Request) throws -> Response {
        let wish = try Properties.Wish(in: Element(body: request.body))
        let depth = request.headers["depth"]?.trimmed.lowercased()
        // The token comes first, so that what changes during the listing is told again.
        let journal = try Journal.of(shelf.store)
        let ofList = { (folder: String, list: Checklist) in
            Properties(of: list, in: folder, token: journal.token(of: list.id, in: shelf.zone)).response(to: wish)
        }
        switch address {
        case .item(let folder, let name):
            guard let item = try shelf.item(inFile: name, of: shelf.list(in: folder).id) else {
                throw DAVError.notFound
            }
            return Response(multistatus: try responses(for: [item], in: folder, to: wish))
        case .list(let folder):
            let list = try shelf.list(in: folder)
            let own = ofList(folder, list)
            let items = depth == "0" ? [] : try listing(of: list)
            return Response(multistatus: try [own] + responses(for: items, in: folder, to: wish))
        case .site, .root, .principal, .home:
            guard depth != "infinity" else {
                throw DAVError(breaking: .dav("propfind-finite-depth"), "Ask for a depth of 0 or 1.")
            }
            let person = try shelf.store.roster().asker?.name ?? "Keepsake"
            let below: [Address] = address == .root && depth != "0" ? [.principal, .home] : []
            let own = ([address] + below).map { Properties(of: $0, person: person).response(to: wish) }
            return Response(
                multistatus: try own + (address == .home && depth != "0" ? shelf.folders().map(ofList) : []))
        }
    }

    func report(on folder: String, for request: Request) throws -> Response {
        guard let root = try Element(body: request.body) else { throw DAVError(400, "A report needs a body.") }
        let list = try shelf.list(in: folder)
        let wish = try Properties.Wish(in: root)
        switch root.name {
        case .syncCollection:
            return try sync(list, in: folder, as: root, to: wish)
        case .calendarQuery:
            let filter = try Filter(in: root)
            let found = try listing(of: list).filter { try filter.accepts(shelf.file(of: $0)) }
            return Response(multistatus: try responses(for: found, in: folder, to: wish))
        case .calendarMultiget:
            let asked = root.all(.href).map { (href: $0.text.trimmed, address: Address(href: $0.text)) }
            var found: [ChecklistItem] = []
            var missing: [Element] = []
            for (href, address) in asked.distinct(by: { $0.address?.path ?? $0.href }) {
                if case .item(folder, let name) = address, let item = try shelf.item(inFile: name, of: list.id) {
                    found.append(item)
                } else {
                    missing.append(.missing(at: href))
                }
            }
            return Response(multistatus: try responses(for: found, in: folder, to: wish) + missing)
        default:
            throw DAVError(breaking: .dav("supported-report"), "There is no report \(root.name.local.quoted).")
        }
    }

    private func sync(
        _ list: Checklist, in folder: String, as root: Element, to wish: Properties.Wish
    ) throws -> Response {
        let journal = try Journal.of(shelf.store)
        let newToken = journal.token(of: list.id, in: shelf.zone)
        let token = root[.syncToken]?.text.trimmed ?? ""
        let files: [(name: String, item: ChecklistItem?)]
        if token.isEmpty {
            files = try listing(of: list).map { ($0.fileName, $0) }
        } else if let names = journal.files(of: list.id, changedSince: token, in: shelf.zone) {
            files = try names.map { ($0, try shelf.item(inFile: $0, of: list.id)) }
        } else {
            throw DAVError(breaking: .dav("valid-sync-token"), "That token is too old. Sync again without one.")
        }
        if let limit = root[.dav("limit")]?[.dav("nresults")].flatMap({ Int($0.text.trimmed) }), files.count > limit {
            throw DAVError(507, "Sync without a limit.", condition: Element(.dav("number-of-matches-within-limits")))
        }
        let gone = files.filter { $0.item == nil }.map(\.name)
        client.copies.forget(gone, in: list.id)
        let missing = gone.map { Element.missing(at: Address.item(folder: folder, file: $0).path) }
        let changed = try responses(for: files.compactMap(\.item), in: folder, to: wish)
        return Response(multistatus: changed + missing + [Element(.syncToken, text: newToken)])
    }

    /// All of a list, by which the client also learns what is gone.
    private func listing(of list: Checklist) throws -> [ChecklistItem] {
        let items = try shelf.items(in: list)
        client.copies.forgetAll(but: items.map(\.fileName), in: list.id)
        return items
    }

    private func responses(for items: [ChecklistItem], in folder: String, to wish: Properties.Wish) throws -> [Element]
    {
        var served: [(ChecklistItem, TodoFile)] = []
        defer { note(served) }
        return try items.map { item in
            let file = try shelf.file(of: item)
            if wish.includesData { served.append((item, file)) }
            return Properties(ofFile: item.fileName, in: folder, text: file.text).response(to: wish)
        }
    }

    private func note(_ served: [(ChecklistItem, TodoFile)]) {
        client.copies.note(served.compactMap { item, file in try? client.copies.copy(of: item, as: Version(of: file)) })
    }
}
